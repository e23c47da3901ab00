package webapp

import (
	"encoding/json"
	"net/http/httptest"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

type site struct {
	*Server
	t   *testing.T
	url string
}

func newSite(t *testing.T, public string) *site {
	t.Helper()
	t.Setenv("SNAKEPIT_HOME", t.TempDir())
	app := New(Options{Public: public, Warn: func(warning string) { t.Error(warning) }})
	server := httptest.NewServer(app)
	t.Cleanup(server.Close)
	t.Cleanup(app.Close)
	return &site{app, t, server.URL}
}

type page struct {
	t *testing.T
	*websocket.Conn
}

func (s *site) start(job, request string) page {
	s.t.Helper()
	socket, _, err := websocket.Dial(s.t.Context(), s.url+"/api/jobs/"+job, nil) //nolint:bodyclose // Dial closes it
	if err != nil {
		s.t.Fatal(err)
	}
	socket.SetReadLimit(-1)
	s.t.Cleanup(func() { _ = socket.CloseNow() })
	p := page{s.t, socket}
	p.say(request)
	return p
}

func (p page) say(message string) {
	p.t.Helper()
	if err := p.Write(p.t.Context(), websocket.MessageText, []byte(message)); err != nil {
		p.t.Fatal(err)
	}
}

// await skips to the next event of a kind, and decodes it.
func await[T any](p page, kind string) (data T) {
	p.t.Helper()
	for {
		var event struct {
			Type string
			Data json.RawMessage
		}
		if err := wsjson.Read(p.t.Context(), p.Conn, &event); err != nil {
			p.t.Fatalf("waiting for %s: %v", kind, err)
		}
		switch event.Type {
		case kind:
			if err := json.Unmarshal(event.Data, &data); err != nil {
				p.t.Fatal(err)
			}
			return data
		case "error", "done", "refused":
			p.t.Fatalf("waiting for %s: %s %s", kind, event.Type, event.Data)
		}
	}
}
