package webapp

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
)

func TestForeignRequestsAreRefused(t *testing.T) {
	for _, c := range []struct {
		public, host, path, header, value string
		status                            int
	}{
		{"", "127.0.0.1:8016", "/", "", "", 200},
		{"", "localhost:8016", "/cube", "", "", 200},
		{"", "[::1]:8016", "/api/info", "Origin", "http://[::1]:8016", 200},
		{"", "127.0.0.1:8016", "/battle", "Sec-Fetch-Site", "cross-site", 200},
		{"", "127.0.0.1:8016", "/nowhere", "", "", 404},
		{"", "other.example", "/", "", "", 403},
		{"", "localhost.other.example", "/api/jobs/match", "", "", 403},
		{"", "127.0.0.1:8016", "/api/jobs/match", "Origin", "http://other.example", 403},
		{"", "127.0.0.1:8016", "/api/jobs/ask", "Origin", "http://127.0.0.1:9000", 403},
		{"", "127.0.0.1:8016", "/api/jobs/ask", "Origin", "null", 403},
		{"", "127.0.0.1:8016", "/api/info", "Sec-Fetch-Site", "same-site", 403},
		{"snakes.example", "snakes.example", "/api/info", "Origin", "https://snakes.example", 200},
		{"snakes.example", "127.0.0.1:8016", "/", "", "", 403},
	} {
		r, w := httptest.NewRequestWithContext(t.Context(), http.MethodGet, c.path, nil), httptest.NewRecorder()
		if r.Host = c.host; c.header != "" {
			r.Header.Set(c.header, c.value)
		}
		New(Options{Public: c.public}).ServeHTTP(w, r)
		if w.Code != c.status || !strings.Contains(w.Header().Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%+v: status %d, headers %v", c, w.Code, w.Header())
		}
	}
}

func TestAPublicSiteCallsNoURLAndOpensNoFile(t *testing.T) {
	var calls atomic.Int32
	snake := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { calls.Add(1) }))
	defer snake.Close()
	s := newSite(t, "127.0.0.1")
	for _, c := range []struct {
		job, request string
		want         error
	}{
		{"match", `{"bots":["btas","mine=` + snake.URL + `"],"ruleset":"standard","size":11,"games":1,"think":5}`, errNoURLs},
		{"ask", `{"url":"` + snake.URL + `"}`, errNoURLs},
		{"runs", `{}`, errNoFiles},
		{"standings", `{"run":"."}`, errNoFiles},
		{"log", `{"run":".","game":1}`, errNoFiles},
		{"review", `{"run":".","game":1}`, errNoFiles},
	} {
		if got := await[string](s.start(c.job, c.request), "error"); got != c.want.Error() {
			t.Errorf("%s: %s", c.job, got)
		}
	}
	if calls.Load() != 0 {
		t.Errorf("the snake was called %d times", calls.Load())
	}
}

func TestUploadsAreBounded(t *testing.T) {
	large := bytes.Repeat([]byte(" "), mostLogBytes+1)
	for name, body := range map[string][]byte{"plain": large, "gzipped": pack(large)} {
		r, w := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/api/logs", bytes.NewReader(body)), httptest.NewRecorder()
		r.Host = "localhost"
		if New(Options{}).ServeHTTP(w, r); w.Code != http.StatusRequestEntityTooLarge {
			t.Errorf("%s: status %d, %s", name, w.Code, w.Body)
		}
	}
}

func TestTheLongestUnusedIsDropped(t *testing.T) {
	k := newKept(2 * keptItem{packed: pack([]byte("a"))}.size())
	k.put("a", keptLog, []byte("a"))
	k.put("b", keptLog, []byte("b"))
	_, _ = k.open("a", keptLog)
	k.put("c", keptLog, []byte("c"))
	for id, want := range map[string]bool{"a": true, "b": false, "c": true} {
		if _, err := k.open(id, keptLog); (err == nil) != want {
			t.Errorf("%s: %v", id, err)
		}
	}
}
