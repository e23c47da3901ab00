package webapp

import (
	"bytes"
	"compress/gzip"
	"container/list"
	"crypto/rand"
	"errors"
	"io"
	"net/http"
	"strings"
	"sync"
)

// mostKeptBytes is measured after compression, and holds some thousands of games.
const mostKeptBytes = 128 << 20

// A keptKind is what a kept thing is.
type keptKind uint8

const (
	keptLog keptKind = iota
	keptStandings
	keptSheet
)

var errNotKept = errors.New("the server no longer holds this: it keeps games and sheets in memory, until it stops or needs the room")

// kept holds what jobs made, so that a URL can name it. The longest unused goes first.
type kept struct {
	mu          sync.Mutex
	byID        map[string]*list.Element
	order       list.List // of keptItem, newest first
	bytes, most int
}

type keptItem struct {
	id     string
	kind   keptKind
	packed []byte
}

func newKept(most int) *kept { return &kept{byID: map[string]*list.Element{}, most: most} }

// newID can't be guessed, so one visitor of a public site can't open another's log.
func newID() string { return strings.ToLower(rand.Text()) }

func (k *kept) put(id string, kind keptKind, data []byte) {
	item := keptItem{id, kind, bytes.Clone(pack(data))}
	k.mu.Lock()
	defer k.mu.Unlock()
	if old, ok := k.byID[id]; ok {
		k.remove(old)
	}
	k.byID[id], k.bytes = k.order.PushFront(item), k.bytes+item.size()
	for k.bytes > k.most {
		k.remove(k.order.Back())
	}
}

func (i keptItem) size() int {
	const overhead = 256
	return len(i.packed) + overhead
}

func (k *kept) remove(e *list.Element) {
	item := k.order.Remove(e).(keptItem)
	delete(k.byID, item.id)
	k.bytes -= item.size()
}

func (k *kept) find(id string) (keptKind, io.Reader, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	e, ok := k.byID[id]
	if !ok {
		return 0, nil, errNotKept
	}
	k.order.MoveToFront(e)
	item := e.Value.(keptItem)
	r, err := gzip.NewReader(bytes.NewReader(item.packed))
	return item.kind, r, err
}

func (k *kept) open(id string, want keptKind) (io.Reader, error) {
	kind, r, err := k.find(id)
	if err == nil && kind != want {
		err = errNotKept
	}
	return r, err
}

// serveKept shows a sheet, and gives anything else as a download.
func (s *Server) serveKept(w http.ResponseWriter, r *http.Request) {
	kind, data, err := s.kept.find(r.PathValue("id"))
	if err != nil {
		http.Error(w, err.Error(), http.StatusNotFound)
		return
	}
	if h := w.Header(); kind == keptSheet {
		h.Set("Content-Type", contentTypes[".html"])
		h.Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'")
	} else {
		h.Set("Content-Type", "application/octet-stream")
		h.Set("Content-Disposition", `attachment; filename="game.jsonl"`)
	}
	_, _ = io.Copy(w, data)
}
