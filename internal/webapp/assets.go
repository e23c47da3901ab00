package webapp

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"time"
)

// bundle is built from web/ by "npm run build".
//
//go:embed dist
var bundle embed.FS

// pages are the paths that the app's router knows.
var pages = []string{"/", "/arcade", "/battle", "/battle/replay", "/battle/editor", "/battle/play", "/perfect", "/blind", "/cube"}

// The types are fixed here, since some systems' tables call scripts plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8",
	".svg": "image/svg+xml", ".txt": "text/plain; charset=utf-8",
}

type asset struct {
	plain, packed []byte
	tag           string
}

var assets = sync.OnceValue(func() map[string]asset {
	all := map[string]asset{}
	entries, _ := fs.ReadDir(bundle, "dist") // it is embedded
	for _, entry := range entries {
		data, _ := bundle.ReadFile("dist/" + entry.Name())
		all["/"+entry.Name()] = asset{data, pack(data), fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(data))}
	}
	return all
})

func pack(data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a Buffer cannot fail
	_ = w.Close()
	return packed.Bytes()
}

func serveAsset(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Path
	file, ok := assets()[name]
	if !ok && (path.Ext(name) != "" || strings.HasPrefix(name, "/api/")) {
		http.NotFound(w, r)
		return
	} else if !ok {
		file, name = assets()["/index.html"], "/index.html"
	}
	h, data := w.Header(), file.plain
	h.Set("Content-Type", contentTypes[path.Ext(name)])
	if !ok && !slices.Contains(pages, path.Clean(r.URL.Path)) { // the app says so in words
		w.WriteHeader(http.StatusNotFound)
		_, _ = w.Write(data)
		return
	}
	h.Set("Cache-Control", "no-cache")
	h.Set("ETag", file.tag)
	if h.Set("Vary", "Accept-Encoding"); strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		h.Set("Content-Encoding", "gzip")
		data = file.packed
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}
