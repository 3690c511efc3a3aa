package twee

import (
	"cmp"
	"slices"
	"strings"

	"gbtool/internal/base/lazy"
)

// header is a passage's name, then its [tags], then Twee 3's {metadata} or Twee 2's <position>.
var header = lazy.Regexp(`^::\s*((?:\\.|[^\\])*?)\s*(?:\[((?:\\.|[^]\\])*)\])?\s*(?:\{.*\}|<[\d.,\s-]*>)?\s*$`)

var (
	escaped     = lazy.Regexp(`\\(.)`)
	dataAddress = lazy.Regexp(`;base64,[\w+/=]+`)
)

func withoutPictures(text string) string {
	if !strings.Contains(text, ";base64,") {
		return text
	}
	return dataAddress().ReplaceAllString(text, "")
}

func (s *story) cut(text string) error {
	at, last := 0, &passage{}
	for line := range strings.Lines(text) {
		start := at
		at += len(line)
		if !strings.HasPrefix(line, "::") || !s.Fits(len(line)) {
			continue
		}
		parts := header().FindStringSubmatch(strings.TrimSpace(line))
		if parts == nil || parts[1] == "" {
			continue
		}
		last.text = text[last.textAt:start]
		if len(s.passages) == 0 {
			s.Comment(last.text)
		}
		last = &passage{name: escaped().ReplaceAllString(parts[1], "$1"), tags: strings.Fields(parts[2]), at: start, textAt: at}
		if err := s.add(last); err != nil {
			return err
		}
	}
	last.text = text[last.textAt:]
	return s.Err
}

func (s *story) add(p *passage) error {
	p.role = roleOf(p)
	s.passages, s.byName[p.name] = append(s.passages, p), cmp.Or(s.byName[p.name], p)
	return s.CheckCount(len(s.passages))
}

func roleOf(p *passage) role {
	tagged := func(tags string) bool {
		return slices.ContainsFunc(p.tags, func(tag string) bool { return slices.Contains(strings.Fields(tags), strings.ToLower(tag)) })
	}
	named := func(names string) bool { return slices.Contains(strings.Fields(names), p.name) }
	switch {
	case named("StoryTitle StoryAuthor StorySubtitle StoryData StorySettings") || tagged("twee2"):
		return settings
	case named("StoryInit") || tagged("startup init"):
		return setup
	case strings.HasPrefix(p.name, "@include"),
		named("StoryIncludes StoryMenu StoryCaption StoryBanner StoryShare StoryInterface StoryDisplayTitle PassageHeader PassageFooter PassageReady PassageDone"),
		tagged("script stylesheet widget header footer debug-header debug-footer debug-startup annotation twine.private twine.image twine.audio twine.video"):
		return machinery
	}
	return told
}
