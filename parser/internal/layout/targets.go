package layout

import (
	"slices"
	"strconv"
	"strings"
)

// eachNumber visits each number of a text, with the few words before it.
func eachNumber(text string, visit func(number int, before string)) {
	for i := 1; i < len(text); i++ {
		if !isDigit(text[i]) || isDigit(text[i-1]) {
			continue
		}
		end := len(text) - len(strings.TrimLeft(text[i:], digits))
		if number, err := strconv.Atoi(text[i:end]); err == nil {
			visit(number, text[max(0, i-60):i])
		}
	}
}

// leadsToLink reports whether the words before a number end in a link phrase or an opening bracket.
func leadsToLink(before string, endsLinkPhrase func(string) bool) bool {
	return strings.IndexByte("([#", before[len(before)-1]) >= 0 || endsLinkPhrase(before)
}

// hasLink reports whether a text seems to link to any number.
func hasLink(text string, endsLinkPhrase func(string) bool) (holds bool) {
	eachNumber(text, func(_ int, before string) { holds = holds || leadsToLink(before, endsLinkPhrase) })
	return holds
}

// LinkFinder gives a Book's LinksTo. Reading a link phrase is slow, so it reads only those of the numbers that it is asked about.
func LinkFinder(stories []string, endsLinkPhrase func(string) bool) func(number int) bool {
	unread, linked := map[int][]string{}, map[int]bool{}
	linksTo := func(number int) bool {
		if slices.ContainsFunc(unread[number], func(before string) bool { return leadsToLink(before, endsLinkPhrase) }) {
			linked[number] = true
		}
		delete(unread, number)
		return linked[number]
	}
	// These keep a file of nothing but numbers from filling the memory.
	const largest, mostUnread = 999_999, 16
	for _, story := range stories {
		eachNumber(story, func(number int, before string) {
			if number <= largest && (len(unread[number]) < mostUnread || !linksTo(number)) {
				unread[number] = append(unread[number], before)
			}
		})
	}
	return linksTo
}
