package typeface

import (
	"encoding/binary"

	"golang.org/x/image/font/sfnt"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
)

var unsafeInName = lazy.Regexp(`[^A-Za-z0-9-]`)

// Own reads a writer's font, to stand in for the face of that name.
func Own(name Name, file []byte) (*Face, error) {
	parsed, err := sfnt.Parse(file)
	switch rights := table(file, "OS/2"); {
	case err != nil:
		return nil, i18n.T("it is not a TrueType font, or is damaged").Err()
	case table(file, "glyf") == nil:
		return nil, i18n.T("it has PostScript outlines, and only TrueType ones can be embedded").Err()
	case len(rights) >= 10 && forbidsEmbedding(binary.BigEndian.Uint16(rights[8:])):
		return nil, i18n.T("its maker forbids embedding it").Err()
	}
	face := &Face{Name: name, TTF: file, Font: parsed, advances: map[rune]int{}, kerns: map[[2]rune]int{}}
	if !face.Has('e') || !face.Has(' ') || !face.Has('?') || !face.Has('-') {
		return nil, i18n.T("it lacks the letters and signs of ordinary text").Err()
	}
	postScript, _ := parsed.Name(nil, sfnt.NameIDPostScript)
	face.Label = unsafeInName().ReplaceAllString(postScript, "") + "-" + string(name[len("CrimsonPro-"):])
	return face, nil
}

// forbidsEmbedding reads OpenType's fsType: a restricted licence, no subsetting, or bitmaps only.
func forbidsEmbedding(fsType uint16) bool { return fsType&0xF == 2 || fsType&0x300 != 0 }

// table is the font's table with that tag, or nil. sfnt gives no access to them.
func table(file []byte, tag string) []byte {
	const header, entry = 12, 16
	if len(file) < header {
		return nil
	}
	for i := range int(binary.BigEndian.Uint16(file[4:])) {
		record := file[min(len(file), header+i*entry):]
		if len(record) >= entry && string(record[:4]) == tag {
			return file[min(uint64(len(file)), uint64(binary.BigEndian.Uint32(record[8:]))):]
		}
	}
	return nil
}
