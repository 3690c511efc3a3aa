package review

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/proposal"
	"gbtool/parser"
)

const (
	riddle = "Lose as many STAMINA points as the moon has faces."
	whim   = "If your SKILL is a prime number, turn to 3."
	draft  = "---\nrules: classic\n---\n## 1\nThe gate is shut. " + riddle + " Turn to 2.\n\n## 2\nA well stands here. " + riddle + " " + whim +
		" Or turn to 1.\n\n## 3\nHome. {end victory}\n"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, text string) (path string) {
	path = filepath.Join(t.TempDir(), "tale.md")
	check(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func read(t *testing.T, path string) string {
	content, err := os.ReadFile(path)
	check(t, err)
	return string(content)
}

func open(t *testing.T, path string, again bool) *Session {
	t.Helper()
	m, err := parser.Load(path)
	check(t, err)
	s, err := Start(path, m, again)
	check(t, err)
	return s
}

func find(t *testing.T, s *Session, paragraph, sentence string) proposal.Question {
	t.Helper()
	for _, q := range s.Questions() {
		if q.Paragraph == paragraph && q.Sentence == sentence {
			return q
		}
	}
	t.Fatalf("nothing is asked about %q at %s", sentence, paragraph)
	return proposal.Question{}
}

func typed(q proposal.Question, clauses string) Pick {
	return Pick{q, proposal.Answer{Marks: []proposal.Mark{{After: q.At, Clauses: clauses}}}}
}

func asked(s *Session) string {
	var ids []string
	for _, q := range s.Questions() {
		ids = append(ids, q.Paragraph)
	}
	slices.Sort(ids)
	return strings.Join(ids, " ")
}

func TestAnAnswerThatWouldDoHarmIsNotWritten(t *testing.T) {
	for clauses, why := range map[string]string{
		"take rope":         "not declared",
		"stamina minus":     "stamina",
		"secret 99":         "no paragraph 99",
		"prose} boo {prose": "text that the reader sees",
	} {
		path := write(t, draft)
		s := open(t, path, false)
		refused, err := s.Accept(typed(find(t, s, "1", riddle), clauses))
		check(t, err)
		if len(refused) != 1 || !strings.Contains(refused[0].Why.EN, why) || read(t, path) != draft || s.CanUndo() {
			t.Errorf("{%s}: refused %+v, and the book is\n%s", clauses, refused, read(t, path))
		}
	}
}

func TestAnAnswerMayNotStrandTheReader(t *testing.T) {
	const fate = "Should your LUCK be a prime number, the tale is told otherwise."
	s := open(t, write(t, "## 1\nTest your Luck. If you are lucky, turn to 2. "+fate+"\n\n## 2\nHome. {end victory}\n"), false)
	for _, c := range []struct {
		clauses string
		refused int
	}{{"prose", 1}, {"unlucky; end death", 0}} {
		refused, err := s.Accept(typed(find(t, s, "1", fate), c.clauses))
		if err != nil || len(refused) != c.refused {
			t.Errorf("{%s}: refused %+v, %v", c.clauses, refused, err)
		}
	}
}

func TestAnAnswerMustSettleItsQuestion(t *testing.T) {
	path := write(t, draft)
	s := open(t, path, false)
	elsewhere := typed(find(t, s, "2", riddle), "stamina -1").Answer
	refused, err := s.Accept(Pick{find(t, s, "1", riddle), elsewhere})
	check(t, err)
	if len(refused) != 1 || read(t, path) != draft {
		t.Errorf("refused %+v, and the book is\n%s", refused, read(t, path))
	}
}

func TestASecretInALoopThatStaysCutOffIsAskedOnce(t *testing.T) {
	const cue = "A golden scarab gleams on the wall of the tomb."
	s := open(t, write(t, "## 1\nWhenever you see a golden scarab, add 1 to the number of the paragraph you are reading and turn to that paragraph. Turn to 6.\n\n"+
		"## 2\nYou enter the tomb. Dust lies thick. "+cue+" Turn to 4.\n\n## 3\nYou press the golden scarab, and the wall of the tomb opens. Turn to 4.\n\n"+
		"## 4\nA stair. To climb, turn to 5. To go back, turn to 2.\n\n## 5\nA long hall. Turn to 3.\n\n## 6\nHome. {end victory}\n"), false)
	refused, err := s.Accept(typed(find(t, s, "2", cue), "secret +1"))
	if err != nil || len(refused) > 0 || strings.Contains(asked(s), "2") {
		t.Errorf("refused %+v, %v; still asked in %s", refused, err, asked(s))
	}
}

func TestAWriterMayDenyTheOnlyGainOfAThing(t *testing.T) {
	const gain = "You find a rope and 2 Gold Pieces."
	path := write(t, "---\nitems: [rope]\ncounters: {gold: {name: Gold Pieces}}\n---\n## 1\n"+gain+" Turn to 2.\n\n## 2\nThe wind rises. Turn to 3.\n\n"+
		"## 3\nIf you have a rope, turn to 4. If not, turn to 1.\n\n## 4\nHome. {end victory}\n")
	s := open(t, path, false)
	refused, err := s.Accept(typed(find(t, s, "1", gain), "gold +2"))
	if err != nil || len(refused) > 0 || !strings.Contains(read(t, path), "{gold +2}") || asked(open(t, path, false)) != "" {
		t.Errorf("refused %+v, %v; still asked in %q of\n%s", refused, err, asked(s), read(t, path))
	}
}

func TestOneBadAnswerDoesNotSinkItsGroup(t *testing.T) {
	path := write(t, draft)
	s := open(t, path, false)
	refused, err := s.Accept(typed(find(t, s, "1", riddle), "stamina -4"), typed(find(t, s, "2", riddle), "take moon"), typed(find(t, s, "2", whim), "luck -1; if visited 1"))
	check(t, err)
	want := strings.Replace(strings.Replace(draft, riddle, riddle+" {stamina -4}", 1), whim, whim+" {luck -1; if visited 1}", 1)
	if len(refused) != 1 || read(t, path) != want {
		t.Errorf("refused %+v, and the book is\n%s", refused, read(t, path))
	}
}

func TestOnlyProseKeepsLinks(t *testing.T) {
	s := open(t, write(t, draft), false)
	for sentence, want := range map[string]string{riddle: "prose", whim: "free"} {
		answer, exists := s.OnlyProse(find(t, s, "2", sentence))
		if !exists || answer.Marks[0].Clauses != want {
			t.Errorf("%q gets %+v, want %s", sentence, answer, want)
		}
	}
}

func TestAnswersAreToldInPlainWords(t *testing.T) {
	s := open(t, write(t, draft), false)
	pick := typed(find(t, s, "2", whim), "if lamp; luck -1")
	pick.Answer.Settings = []proposal.Setting{{Path: []string{"items", "lamp"}, Value: map[string]any{"name": "oil lamp", "aliases": []string{"lantern"}}}}
	got := i18n.Join(s.Foretell(pick), i18n.Same("; "))
	want := i18n.Name(
		"“oil lamp” is an item that the hero can carry, also called “lantern”; if you have “oil lamp”: turn to 3 (LUCK −1)",
		"« oil lamp » est un objet que le héros peut porter, aussi appelé « lantern »; si vous possédez « oil lamp » : rendez-vous au 3 (CHANCE −1)")
	if got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestAnEditMadeMeanwhileIsKept(t *testing.T) {
	path := write(t, draft)
	s := open(t, path, false)
	stale := typed(find(t, s, "1", riddle), "stamina -4")
	edited := strings.Replace(draft, "The gate", "The old gate", 1)
	check(t, os.WriteFile(path, []byte(edited), 0o644))
	_, err := s.Accept(stale)
	if !errors.Is(err, ErrChanged) || read(t, path) != edited {
		t.Fatalf("got %v, and the book is\n%s", err, read(t, path))
	}
	_, err = s.Accept(typed(find(t, s, "1", riddle), "stamina -4"))
	check(t, err)
	if read(t, path) != strings.Replace(edited, riddle, riddle+" {stamina -4}", 1) {
		t.Errorf("the book is\n%s", read(t, path))
	}
}

func TestSkipsOutliveEditsAndRenumbering(t *testing.T) {
	path := write(t, draft)
	s := open(t, path, false)
	check(t, s.Skip(find(t, s, "2", riddle), find(t, s, "2", whim)))
	for name, c := range map[string]struct {
		change *strings.Replacer
		want   string
	}{
		"unchanged":         {strings.NewReplacer(), "1"},
		"renumbered":        {strings.NewReplacer("## 2", "## 3", "## 3", "## 2", "to 2", "to 3", "to 3", "to 2"), "1"},
		"wrapped":           {strings.NewReplacer("the moon", "the\nmoon", "well stands", "well\r\nstands"), "1"},
		"text added":        {strings.NewReplacer("Or turn", "It rains. Or turn", "## 1", "A prologue.\n\n## 1"), "1"},
		"opening reworded":  {strings.NewReplacer("A well", "A deep well", "shut. "+riddle, "shut."), ""},
		"sentence reworded": {strings.NewReplacer("a prime", "a square"), "1 2"},
	} {
		check(t, os.WriteFile(path, []byte(c.change.Replace(draft)), 0o644))
		if got := asked(open(t, path, false)); got != c.want {
			t.Errorf("%s: asked at %q, want %q", name, got, c.want)
		}
	}
	check(t, os.WriteFile(path, []byte(draft), 0o644))
	if got := asked(open(t, path, true)); got != "1 2 2" {
		t.Errorf("again: asked at %q", got)
	}
}

// testdata/format-1.review is frozen: writers have such files.
func TestSkipsOfFormat1AreStillRead(t *testing.T) {
	path := write(t, draft)
	memory := strings.TrimSuffix(path, ".md") + ".review"
	stored := read(t, "testdata/format-1.review")
	check(t, os.WriteFile(memory, []byte(stored), 0o644))
	if got := asked(open(t, path, false)); got != "1" {
		t.Errorf("asked at %q", got)
	}
	m, err := parser.Load(path)
	check(t, err)
	for content, want := range map[string]string{strings.Replace(stored, `"format": 1`, `"format": 2`, 1): "newer gbtool", "{": "delete it"} {
		check(t, os.WriteFile(memory, []byte(content), 0o644))
		_, err := Start(path, m, false)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestACopyKeepsTheTitle(t *testing.T) {
	for text, title := range map[string]string{
		draft:                         "tale",
		"## 1\nHome.\n":               "tale",
		"# The Well\n\n## 1\nHome.\n": "The Well",
	} {
		path, dir := write(t, text), filepath.Join(t.TempDir(), "guessed")
		original, err := parser.Load(path)
		check(t, err)
		check(t, Copy(path, original, dir))
		copied, err := parser.Load(dir)
		check(t, err)
		if copied.Book.Title != title {
			t.Errorf("the copy of %q is called %q, want %q", text, copied.Book.Title, title)
		}
	}
}
