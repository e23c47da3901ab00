package picture

import (
	"fmt"
	"html"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
)

// A canvas takes the few shapes that a plot needs.
type canvas interface {
	box(image.Rectangle, color.RGBA)
	// text starts at a point on its baseline, with letters letterWidth apart.
	text(image.Point, string)
	write(io.Writer) error
}

const letterWidth = 7

type pngCanvas struct{ *image.RGBA }

func (c pngCanvas) box(r image.Rectangle, colour color.RGBA) {
	draw.Draw(c.RGBA, r, image.NewUniform(colour), image.Point{}, draw.Src)
}

func (c pngCanvas) text(at image.Point, words string) {
	pen := font.Drawer{Dst: c.RGBA, Src: image.Black, Face: basicfont.Face7x13, Dot: fixed.P(at.X, at.Y)}
	pen.DrawString(words)
}

func (c pngCanvas) write(w io.Writer) error { return png.Encode(w, c.RGBA) }

type svgCanvas struct {
	size   image.Point
	shapes strings.Builder
}

func (c *svgCanvas) box(r image.Rectangle, colour color.RGBA) {
	fmt.Fprintf(&c.shapes, "<path d=\"M%d %dh%dv%dh-%[3]dz\" fill=\"#%02[5]x%02x%02x\"/>\n", r.Min.X, r.Min.Y, r.Dx(), r.Dy(), colour.R, colour.G, colour.B)
}

func (c *svgCanvas) text(at image.Point, words string) {
	fmt.Fprintf(&c.shapes, "<text x=\"%d\" y=\"%d\">%s</text>\n", at.X, at.Y, html.EscapeString(words))
}

func (c *svgCanvas) write(w io.Writer) error {
	_, err := fmt.Fprintf(w, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %[1]d %[2]d\" "+
		"font-family=\"monospace\" font-size=\"11.7\">\n%s</svg>\n", c.size.X, c.size.Y, c.shapes.String())
	return err
}
