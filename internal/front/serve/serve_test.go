package serve

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gbtool/internal/base/i18n"
	"gbtool/internal/dev/testenv"
	"gbtool/parser"
)

const twoParagraphs = "## 1\n\nTurn to 2.\n\n## 2\n\nYou win. {end victory}\n"

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(path), 0o755))
	check(t, os.WriteFile(path, []byte(text), 0o644))
}

// start serves a book until the test ends, and gives its address.
func start(t *testing.T, book string) string {
	listener, err := Listen(t.Context(), 0, true)
	check(t, err)
	stopped := make(chan error)
	go func() { stopped <- Run(t.Context(), listener, Options{Book: book, Lang: i18n.English}) }()
	t.Cleanup(func() { check(t, <-stopped) })
	return "http://" + listener.Addr().String()
}

func ask(ctx context.Context, t *testing.T, method, address, host string) *http.Response {
	t.Helper()
	request, err := http.NewRequestWithContext(ctx, method, address, nil)
	check(t, err)
	request.Host = host
	response, err := http.DefaultClient.Do(request)
	check(t, err)
	return response
}

// await follows the events until one is as wanted.
func await(t *testing.T, address string, wanted func(status) bool) (s status) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	response := ask(ctx, t, http.MethodGet, address+"/events", "")
	defer response.Body.Close()
	for lines := bufio.NewScanner(response.Body); lines.Scan(); {
		if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok {
			check(t, json.Unmarshal([]byte(data), &s))
			if wanted(s) {
				return s
			}
		}
	}
	t.Fatalf("the last status was %+v", s)
	return s
}

func says(summary string) func(status) bool {
	return func(s status) bool { return s.Problem == "" && strings.HasPrefix(s.Summary, summary) }
}

func TestFollowsEveryKindOfChange(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "book")
	book := filepath.Join(dir, "book.md")
	write(t, book, twoParagraphs)
	address := start(t, dir)
	good := await(t, address, says("2 paragraphs, 0 errors")).Good

	write(t, book+".new", strings.Replace(twoParagraphs, "Turn to 2.", "Turn to 2. Or turn to 3.", 1))
	check(t, os.Rename(book+".new", book))
	if s := await(t, address, says("2 paragraphs, 1 error")); s.Good != good || s.Draft == good || !strings.HasSuffix(s.Findings[0].Excerpt[1], "3") {
		t.Errorf("a broken draft gave %+v", s)
	}

	write(t, filepath.Join(dir, "new", "folder", "3.md"), "You fall. {end death}\n")
	await(t, address, says("3 paragraphs, 0 errors"))

	check(t, os.RemoveAll(dir))
	await(t, address, func(s status) bool { return s.Problem != "" && s.Good != "" })
	write(t, book, twoParagraphs)
	await(t, address, says("2 paragraphs, 0 errors"))
}

func TestServesNothingButTheBook(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "story.txt"), twoParagraphs)
	write(t, filepath.Join(dir, "diary.md"), "private")
	address := start(t, filepath.Join(dir, "story.txt"))
	player := await(t, address, says("2 paragraphs")).Good
	for _, c := range []struct {
		method, path, host string
		code               int
	}{
		{"GET", player, "", 200},
		{"GET", "/", "LOCALHOST:1234", 200},
		{"GET", "/web/main.js", "", 200},
		{"GET", player, "other.example", 403},
		{"GET", "/events", "localhost.other.example:8400", 403},
		{"POST", "/", "", 405},
		{"GET", "/diary.md", "", 404},
		{"GET", "/story.txt", "", 404},
		{"GET", "/web/..%2Fdiary.md", "", 404},
		{"GET", "/web/desk.html", "", 404},
	} {
		response := ask(t.Context(), t, c.method, address+c.path, c.host)
		if response.StatusCode != c.code {
			t.Fatalf("%+v gave %d", c, response.StatusCode)
		}
		_, _ = io.Copy(io.Discard, response.Body)
		check(t, response.Body.Close())
	}
	if files, _ := os.ReadDir(dir); len(files) != 2 {
		t.Errorf("the folder now holds %v", files)
	}
}

func TestServesAnotherFormat(t *testing.T) {
	story := filepath.Join(t.TempDir(), "story.twee")
	write(t, story, ":: Start\n[[End]]\n\n:: End\nThe end.\n")
	await(t, start(t, story), says("2 paragraphs, 0 errors"))
}

func TestOddsOutliveOnlyAChangeOfProse(t *testing.T) {
	rules := func(text string) digest {
		m, err := parser.Parse("book.md", []byte(text))
		check(t, err)
		return rulesOf(m.Book)
	}
	edited := func(words string) digest { return rules(strings.Replace(twoParagraphs, "Turn", words+"\n\nTurn", 1)) }
	if edited("It rains.") != rules(twoParagraphs) {
		t.Error("prose changed the digest")
	}
	if edited("{stamina -2}") == edited("{stamina -3}") {
		t.Error("a rule did not change the digest")
	}
}

func TestListen(t *testing.T) {
	first, err := Listen(t.Context(), 0, true)
	check(t, err)
	defer first.Close()
	taken := first.Addr().(*net.TCPAddr)
	if !taken.IP.IsLoopback() {
		t.Errorf("it listens on %v", taken)
	}
	if _, err := Listen(t.Context(), taken.Port, true); err == nil || !strings.Contains(err.Error(), "--port") {
		t.Errorf("a port in use gave %v", err)
	}
	next, err := Listen(t.Context(), taken.Port, false)
	check(t, err)
	check(t, next.Close())
}

// serveFerry serves a copy of the test book, and names it and its address for a script.
func serveFerry(t *testing.T) []string {
	text, err := os.ReadFile("testdata/book.md")
	check(t, err)
	book := filepath.Join(t.TempDir(), "book.md")
	write(t, book, string(text))
	return []string{"BOOK=" + book, "ADDRESS=" + start(t, filepath.Dir(book))}
}

func TestDeskInBrowser(t *testing.T) {
	testenv.Browser(t, "testdata/desk.test.mjs", append(serveFerry(t), "AXE="+testenv.NodeModule(t, "axe-core"))...)
}

func TestDeskInFirefox(t *testing.T) {
	testenv.Program(t, "geckodriver")
	firefox := testenv.Program(t, "firefox-esr", "firefox")
	testenv.Node(t, "testdata/engines.test.mjs", append(serveFerry(t), "WEBDRIVER=firefox", "FIREFOX="+firefox)...)
}

func TestDeskInWebKit(t *testing.T) {
	testenv.Program(t, "WebKitWebDriver")
	testenv.Program(t, "xvfb-run")
	testenv.Node(t, "testdata/engines.test.mjs", append(serveFerry(t), "WEBDRIVER=webkit")...)
}

func TestThePreviewShowsTheTruthInBrowser(t *testing.T) {
	axe := testenv.NodeModule(t, "axe-core")
	testenv.Browser(t, "testdata/truth.test.mjs", "GBTOOL="+testenv.Gbtool(t), "FOLDER="+t.TempDir(), "AXE="+axe)
}
