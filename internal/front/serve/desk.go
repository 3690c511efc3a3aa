package serve

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"path/filepath"
	"sync"

	"gbtool/internal/front/panel"
)

// status is what the page is told after each step of a build. Its types are repeated in web/types.d.ts.
type status struct {
	// Book tells this book from another that is later served on the same port.
	Book string `json:"book"`
	// Paragraphs are those of Draft.
	Paragraphs []paragraph     `json:"paragraphs"`
	Title      string          `json:"title"`
	Summary    string          `json:"summary"`
	Findings   []panel.Finding `json:"findings"`
	// Problem says why the draft could not be read or built at all.
	Problem string `json:"problem"`
	// Draft and Good are the addresses of the latest player, and of the latest one with no error.
	Draft string `json:"draft"`
	Good  string `json:"good"`
	Map   string `json:"map"`
	// Odds is nil while they are being worked out.
	Odds *panel.Odds `json:"odds"`
}

// paragraph has the number under which the player shows it.
type paragraph struct {
	ID     string `json:"id"`
	Number int    `json:"number"`
	Title  string `json:"title,omitempty"`
}

// desk holds the latest build, in memory: nothing is written, and no request reaches the disk.
type desk struct {
	options Options
	// solved belongs to the one build that runs at a time.
	solved solution

	lock   sync.Mutex
	status status
	// pages holds what the addresses of status lead to.
	pages map[string][]byte
	// changed is closed, and replaced, at each update.
	changed chan struct{}
}

func newDesk(options Options) *desk {
	path, _ := filepath.Abs(options.Book)
	sum := sha256.Sum256([]byte(path))
	return &desk{options: options, status: status{Book: hex.EncodeToString(sum[:8])}, pages: map[string][]byte{}, changed: make(chan struct{})}
}

// update changes the status, drops the pages that it no longer names, and wakes every listener.
func (d *desk) update(change func(*status)) {
	d.lock.Lock()
	defer d.lock.Unlock()
	change(&d.status)
	for address := range d.pages {
		if address != d.status.Draft && address != d.status.Good && address != d.status.Map {
			delete(d.pages, address)
		}
	}
	close(d.changed)
	d.changed = make(chan struct{})
}

// current is the status as JSON, with a channel that closes when it is out of date.
func (d *desk) current() ([]byte, <-chan struct{}) {
	d.lock.Lock()
	defer d.lock.Unlock()
	encoded, _ := json.Marshal(d.status)
	return encoded, d.changed
}

func (d *desk) page(address string) []byte {
	d.lock.Lock()
	defer d.lock.Unlock()
	return d.pages[address]
}
