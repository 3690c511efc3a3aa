// Package twee reads Twine stories in Twee 1, 2 and 3 and as HTML, for Harlowe, SugarCube, Snowman and Chapbook.
package twee

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"gbtool/internal/base/i18n"
	"gbtool/internal/base/lazy"
	"gbtool/internal/change/importer/draft"
)

// Recognises reports whether a file opens with a passage's header.
func Recognises(content []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(content, "\uFEFF \t\r\n"), []byte("::"))
}

type passage struct {
	name, text string
	tags       []string
	at, textAt int
	tokens     []token
	role       role
	// sources are the passages that lead to this one, if it has a way back.
	sources []*passage
}

// role is what a passage is for.
type role int

const (
	told role = iota
	// setup passages run once, before the story.
	setup
	// machinery is code, styles, and what frames every page.
	machinery
	settings
)

type story struct {
	*draft.Book
	passages []*passage
	byName   map[string]*passage
	// format is the story format's name, if the file gives it.
	format    string
	dialect   dialect
	variables variables
}

// Read fills the book from a Twee file.
func Read(book *draft.Book, content []byte) error { return read(book, content, (*story).cut) }

func read(book *draft.Book, content []byte, cut func(*story, string) error) error {
	text, err := book.Decode(content)
	if err != nil {
		return err
	}
	s := &story{Book: book, byName: map[string]*passage{}}
	if err := cut(s, text); err != nil {
		return err
	}
	s.readSettings()
	var all strings.Builder
	for _, p := range s.passages {
		all.WriteString(p.text)
	}
	s.dialect = dialectOf(s.format, all.String())
	for _, p := range s.passages {
		if p.role <= setup && s.Fits(len(withoutPictures(p.text))) {
			p.tokens = s.lex(p)
		}
	}
	if book.Err != nil {
		return book.Err
	}
	shown := s.include()
	s.chooseStart()
	s.findSources()
	s.variables = s.study()
	for _, p := range s.passages {
		if p.role == told && !shown[p] {
			s.write(p)
		}
	}
	s.setApart()
	book.UseOwnRules(all.String())
	return nil
}

var twee2Setting = lazy.Regexp(`(story_format|story_start_name)\s*=\s*['"](.*)['"]`)

func (s *story) readSettings() {
	var data struct{ Format, Start string }
	for _, p := range s.passages {
		switch text := strings.TrimSpace(p.text); {
		case p.role == machinery:
			const longest = 20_000
			if len(text) < longest && !slices.Contains(p.tags, "stylesheet") {
				s.Comment(p.name + ": " + text)
				s.End()
			}
			s.Lose(i18n.T("%q is left out: it is a script, a style sheet, another file or a frame for every page.").With(draft.Shorten(p.name)))
		case p.role != settings:
		case p.name == "StoryTitle":
			s.Title = text
		case p.name == "StoryAuthor":
			s.Author = cmp.Or(draft.Byline(text), text)
		case p.name == "StorySubtitle":
			s.Description = text
		case p.name == "StoryData":
			// The fields that can be read serve, whatever the others hold.
			_ = json.Unmarshal([]byte(text), &data)
			if !json.Valid([]byte(text)) {
				s.Lose(i18n.T("StoryData is not valid JSON, so the story’s format and its first passage were guessed."))
			}
		default:
			for _, parts := range twee2Setting().FindAllStringSubmatch(text, 10) {
				*map[string]*string{"story_format": &data.Format, "story_start_name": &data.Start}[parts[1]] = parts[2]
			}
		}
	}
	s.Start, s.format = cmp.Or(s.Start, data.Start), cmp.Or(s.format, data.Format)
}

func (s *story) isTold(name string) bool { return s.byName[name] != nil && s.byName[name].role == told }

func (s *story) chooseStart() {
	if s.Start != "" && !s.isTold(s.Start) {
		s.Lose(i18n.T("The story starts at %q, but has no such passage.").With(draft.Shorten(s.Start)))
	}
	for _, name := range []string{s.Start, "Start", "start", "1"} {
		s.Start = name
		if s.isTold(name) {
			return
		}
	}
	if i := slices.IndexFunc(s.passages, func(p *passage) bool { return p.role == told }); i >= 0 {
		s.Start = s.passages[i].name
	}
}

// include puts the text of one passage where another asks to show it, and returns those that serve only for that.
func (s *story) include() map[*passage]bool {
	const budget, deepest = 200_000, 10
	own, shown, added := map[*passage][]token{}, map[*passage]bool{}, 0
	for _, p := range s.passages {
		own[p] = p.tokens
	}
	var expand func(into *passage, chain []*passage)
	expand = func(into *passage, chain []*passage) {
		for _, t := range own[chain[len(chain)-1]] {
			other := s.byName[t.to]
			if t.kind != inclusion || !s.isTold(t.to) || slices.Contains(chain, other) || added >= budget || len(chain) > deepest {
				into.tokens = append(into.tokens, t)
				continue
			}
			shown[other], added = other.name != cmp.Or(s.Start, "Start"), added+len(own[other])+1
			expand(into, append(chain, other))
		}
	}
	for _, p := range s.passages {
		p.tokens = make([]token, 0, len(own[p]))
		expand(p, []*passage{p})
	}
	for _, p := range s.passages {
		for _, t := range p.tokens {
			if t.kind == link || t.kind == action || t.kind == inclusion {
				delete(shown, s.byName[t.to])
			}
		}
	}
	return shown
}

// setApart makes sections of the named passages around a story whose own are numbered, such as its opening page.
func (s *story) setApart() {
	numbered, named := 0, 0
	for _, p := range s.passages {
		if draft.IsNumber(p.name) {
			numbered++
		} else if p.role == told {
			named++
		}
	}
	if numbered <= named {
		return
	}
	start := s.byName[s.Start]
	var onward []token
	for _, t := range start.tokens {
		if t.kind == link || t.kind == assignment && len(s.variables.carried(t.text)) > 0 {
			onward = append(onward, t)
		}
	}
	if len(onward) != 1 || !draft.IsNumber(onward[0].to) || len(onward[0].setters) > 0 {
		if !draft.IsNumber(s.Start) {
			return
		}
	} else if !draft.IsNumber(s.Start) && s.isTold(onward[0].to) {
		s.Start = onward[0].to
	}
	s.SetApart(func(key string) bool { return key != s.Start })
}
