package schema

// Paragraph is one numbered or named passage: its text, and the small program that its rules make.
//
// It is played like this.
//
//  1. Steps run in order. One whose Guard does not hold is skipped.
//  2. Before a step with a Fork runs, the open choices among Choices[:Fork] are offered beside "read on", unless
//     an open one says Must. With none open, the step just runs. Once it runs, those choices are gone.
//  3. After the last step, the remaining choices are offered. Their guards are judged while the reader waits, so
//     healing may open one. If one that is open says Must, only those that say Must are open.
//  4. Taking a choice runs its Effects, then the Leaving steps if it was offered after the last step.
//
// With no choice open after the last step, a duel whose enemy lives repeats its assault; otherwise the reader is stuck.
type Paragraph struct {
	// ID is the number without leading zeros, or the name.
	ID string `json:"id"`
	// Number is the number in the source, and 0 for a named paragraph.
	Number int    `json:"number,omitempty"`
	Title  string `json:"title,omitempty"`
	// Heading is Title with its emphasis, if it has any.
	Heading []Span   `json:"heading,omitempty"`
	At      Position `json:"at"`
	// Ending is the best ending among Steps, whether or not every play of the paragraph meets it.
	Ending  Ending   `json:"ending,omitempty"`
	Todo    bool     `json:"todo,omitempty"`
	Pin     bool     `json:"pin,omitempty"`
	Allows  []Allow  `json:"allows,omitempty"`
	Choices []Choice `json:"choices"`
	Enemies []Enemy  `json:"enemies,omitempty"`
	Steps   []Step   `json:"steps,omitempty"`
	// Leaving holds the effects that stand below the last choice. Their guards may refer to any of Steps.
	Leaving []Step `json:"leaving,omitempty"`
	// Sentences are those that hold a rule, or seem to.
	Sentences []Sentence `json:"sentences,omitempty"`
	Text      []Block    `json:"text,omitempty"`
}

// Ending says how a game ends.
type Ending string

// The endings. Only a mark makes a Victory; a stock ending sentence is an End.
const (
	Victory Ending = "victory"
	Death   Ending = "death"
	End     Ending = "end"
)

// Allow silences one lint rule in a paragraph.
type Allow struct {
	Rule string   `json:"rule"`
	At   Position `json:"at"`
}

// Choice is a way to another paragraph.
type Choice struct {
	// To is a paragraph's id. A broken link keeps the id that it names. A way Back has "^", which is no id.
	To string   `json:"to"`
	At Position `json:"at"`
	Guard
	// Must closes every other way on while this choice is open.
	Must    bool     `json:"must,omitempty"`
	Effects []Effect `json:"effects,omitempty"`
	// Secret choices print no number: the reader works it out and types it.
	Secret bool `json:"secret,omitempty"`
	// Offset is the 50 of `secret +50`, which ties the numbers of both ends.
	Offset int `json:"offset,omitempty"`
	// Return makes the reader note this place, to come back to it with the other choices still on offer. The Leaving steps wait.
	Return bool `json:"return,omitempty"`
	// Back leads to the place noted last, and is closed when there is none.
	Back bool `json:"back,omitempty"`
	// Whenever makes this no choice, but a rule of the whole book: the reader goes there as soon as it becomes true.
	Whenever *Condition `json:"whenever,omitempty"`
	// Restart links stand below an ending. They start a new game, and are never a way on.
	Restart bool `json:"restart,omitempty"`
	// Unread choices stand behind a sentence that was not understood. Only their Guard closes them.
	Unread bool `json:"unread,omitempty"`
	// Trusted choices ask about something that gbtool has only inferred, so the reader has the last word:
	// their If is shown but does not close them, and their Must closes no other.
	Trusted bool `json:"trusted,omitempty"`
}

// Sentence records what became of a sentence that holds a rule, or seems to.
type Sentence struct {
	Text string   `json:"text"`
	At   Position `json:"at"`
	// Marked is set when the sentence carries a mark.
	Marked bool `json:"marked,omitempty"`
	// Unread is set when some of its rule is left to the reader.
	Unread bool `json:"unread,omitempty"`
	// Reading is what was understood, as the clauses of a mark that would say the same.
	Reading []string `json:"reading,omitempty"`
	// Mentions holds the ids of the items, counters, codewords and disciplines that an unread sentence may change.
	Mentions []string `json:"mentions,omitempty"`
}
