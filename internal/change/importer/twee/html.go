package twee

import (
	"bytes"
	"html"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/change/importer/draft"
)

// The elements of a story that Twine 2 has published or archived, and of one that Twine 1 has built.
var (
	storyElement   = lazy.Regexp(`<tw-storydata\s[^<>]*\bname=[^<>]*>`)
	passageElement = lazy.Regexp(`<(?:tw-passagedata\s[^<>]*|div\s[^<>]*\btiddler="[^<>]*)>`)
	storyScript    = lazy.Regexp(`(?s)<script[^<>]*text/twine-javascript[^<>]*>(.*?)</script>`)
	storeArea      = lazy.Regexp(`<div\s+id="store-?[aA]rea"`)
)

// RecognisesHTML reports whether a file is a story as Twine saves it.
func RecognisesHTML(content []byte) bool {
	return bytes.Contains(content, []byte("<tw-storydata")) && storyElement().Match(content) ||
		bytes.Contains(content, []byte(`tiddler="`)) && storeArea().Match(content)
}

// ReadHTML fills the book from a story that Twine has published, or from the first of an archive.
func ReadHTML(book *draft.Book, content []byte) error {
	return read(book, content, (*story).cutHTML)
}

func (s *story) cutHTML(text string) error {
	from, to, isTwine1 := 0, len(text), false
	var data draft.Tag
	if stories := storyElement().FindAllStringIndex(text, 2); stories != nil {
		from = stories[0][0]
		data, _ = draft.ReadTag(text[from:])
		s.Title, s.format = data.Attribute("name"), data.Attribute("format")
		if len(stories) > 1 {
			to = stories[1][0]
			s.Lose(i18n.T("This archive holds several stories, and only the first is read. Publish each of the others to its own file."))
		}
	} else if area := storeArea().FindStringIndex(text); area != nil {
		from, isTwine1, s.format = area[0], true, "sugarcane"
	} else {
		return i18n.T("%s holds no Twine story. In Twine, choose Build, then Publish to File.").Err(s.Name)
	}
	if script := storyScript().FindStringSubmatch(text[from:to]); script != nil && strings.TrimSpace(script[1]) != "" {
		s.passages = append(s.passages, &passage{name: "Story JavaScript", text: script[1], at: from, textAt: from, role: machinery})
	}
	for at := from; s.Err == nil; {
		found := passageElement().FindStringIndex(text[at:to])
		if found == nil {
			break
		}
		p := &passage{at: at + found[0], textAt: at + found[1]}
		tag, _ := draft.ReadTag(text[p.at:])
		// The text is escaped, so the next tag ends it.
		escapedText, _, _ := strings.Cut(text[p.textAt:to], "<")
		p.name, p.tags, p.text = tag.Attribute("name")+tag.Attribute("tiddler"), strings.Fields(tag.Attribute("tags")), html.UnescapeString(escapedText)
		if isTwine1 {
			p.text = strings.NewReplacer(`\n`, "\n", `\t`, "\t", `\s`, `\`).Replace(p.text)
		}
		if !isTwine1 && tag.Attribute("pid") == data.Attribute("startnode") {
			s.Start = p.name
		}
		if p.name == "StorySettings" && strings.Contains(p.text, "obfuscate:rot13") {
			return i18n.T("%s was built with its text scrambled. In Twine 1, export its source as Twee, and import that.").Err(s.Name)
		}
		if err := s.add(p); err != nil {
			return err
		}
		at = p.textAt + len(escapedText)
	}
	return s.Err
}
