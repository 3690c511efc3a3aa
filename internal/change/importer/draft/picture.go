package draft

import (
	"encoding/base64"
	"fmt"
	"net/url"
	"path"
	"path/filepath"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/limits"
	"gbtool/internal/book/picture"
)

// Embed adds a picture that came inside the source. It gets a name of ours, never the source's, and that is returned.
func (p *Pen) Embed(name string, data []byte, description string) string {
	extension := strings.ToLower(path.Ext(name))
	if len(extension) > 5 || strings.Trim(extension, ".abcdefghijklmnopqrstuvwxyz") != "" || extension == ".md" || extension == "." {
		extension = ""
	}
	own := fmt.Sprintf("images/%d%s", len(p.book.Pictures)+1, extension)
	p.book.Pictures[own] = data
	p.Embedded(own, description)
	return own
}

// Embedded adds a picture that Embed has named.
func (p *Pen) Embedded(own, description string) {
	if picture.HasExtension(own) {
		p.add(Span{Role: Picture, Text: description, Style: Style{To: own}})
		return
	}
	p.Comment(own + " " + description)
	p.Lose(i18n.T("The picture %s is in a format that gbtool cannot show. Convert it to PNG or JPEG, and put it back in the text.").With(own))
}

// Picture adds a picture by its address: a data URL, or a file in the source's folder. Any other is never opened.
func (p *Pen) Picture(address, description string) {
	if header, encoded, ok := strings.Cut(address, ";base64,"); ok && strings.HasPrefix(header, "data:image/") {
		if data, err := base64.StdEncoding.DecodeString(encoded); err == nil && len(data) <= limits.ImageBytes {
			p.Embed("."+strings.TrimSuffix(header[len("data:image/"):], "+xml"), data, description)
			return
		}
	}
	name := strings.ReplaceAll(strings.TrimSpace(address), `\`, "/")
	if decoded, err := url.PathUnescape(name); err == nil {
		name = decoded
	}
	if IsLocalPicture(name) {
		p.add(Span{Role: Picture, Text: description, Style: Style{To: path.Clean(name)}})
		return
	}
	p.Comment(Shorten(address) + " " + description)
	p.Lose(MissingPicture(address))
}

// NamePicture gives the picture that was just added the name of its drawing, which in a working copy holds its path.
func (p *Pen) NamePicture(name string) {
	if last := len(p.Open.Spans) - 1; last >= 0 && p.Open.Spans[last].Role == Picture && p.book.Working {
		p.Open.Spans[last].Name = name
	}
}

// IsLocalPicture reports whether a path names a picture inside the folder that it is relative to.
func IsLocalPicture(name string) bool {
	return filepath.IsLocal(name) && !strings.ContainsAny(name, ":\\\x00\r\n") && picture.HasExtension(name)
}

// MissingPicture is the loss of a picture that is neither in the source nor beside it.
func MissingPicture(address string) i18n.Text {
	return i18n.T("The picture %q is not in the manuscript or its folder. Put a copy in the book’s folder, and name it in the text.").With(Shorten(address))
}
