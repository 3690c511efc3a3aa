// Package phrasebook holds the stock sentences of the genre, as one table for each language.
// To add a language, write its file and list it in tables.
package phrasebook

// Kind says what a phrase means. Of two that match the same words, the earlier kind wins.
type Kind int

// The kinds of phrase, and the labels that each may capture.
const (
	// Neutral words look like a rule but change nothing: "if you are still alive".
	Neutral Kind = iota
	// Regardless ends the reach of earlier conditions: "in either case".
	Regardless

	TestLuck
	TestSkill
	Roll   // count
	Loss   // amount, result, score, counter, caused; count when the dice are rolled in the same phrase
	Gain   // as Loss
	Refill // score
	Note   // codeword
	Erase  // codeword
	Ending
	InTurn
	Guard // amount; short, for one that borrows its verb from the phrase before
	Blow  // as Guard

	Lucky
	Unlucky
	Succeed
	Fail
	UnderSkill // short, for one that leaves the Skill to an earlier arm
	OverSkill
	Faces // face, upto, atleast, atmost, above, below, odd, even, other
	Win   // bare, for a phrase that names no enemy; foe
	Survive
	Flee // rounds
	Destroyed
	Lose
	Check // not, and, or, thing, visited, piloting, atleast, counter, wish; asked, for a question that a link answers
	Ask   // as Check
	IfSo  // then, for one that can only follow a question; one, for "if you have one"
	Otherwise
	// Having opens a question about the sheet that Check did not understand.
	Having
	Wish // rather, for one that answers an earlier choice
	If

	// MayDo offers the reader something; Option is any other word of choice or doubt.
	MayDo
	Option
	Negation
	// Lasting makes what follows a standing rule: "each time", "during this fight".
	Lasting
	// Timing words put an effect at some other time than now.
	Timing
	Also
	// Amend takes back or changes an effect just above: "lose only 2", "ignore this".
	Amend
	// RuleWord belongs to a rule wherever it stands; the next three only beside a sheet, a fight or dice.
	RuleWord // again, for one that can only follow a roll
	SheetWord
	FightWord // resumed, for a fight begun elsewhere
	DiceWord
	// AllAtOnce is a rule beside several enemies, and Flight beside a link out of a fight.
	AllAtOnce // attack
	Flight

	kinds
)

// Table is one language's phrases, in the syntax of package pattern.
//
// Beside its own Parts, a pattern may use these terminals. <n> is a number, in digits or words, and <dice> is "1D + 2".
// <words> is up to eight words, none of them in Unsafe. <thing>, <codeword> and <counter> are declared names.
// <CAPITALS> takes nothing, before a word in capitals. <first> and <start> take nothing, at the start of the sentence
// and of a clause; <stop> takes nothing, at the end of a clause; <end> at the end of the sentence.
type Table struct {
	Lang    string
	Parts   map[string]string
	Phrases map[Kind]string
	Links   Links
	// Numbers are what <n> takes beside digits. Ordinals give a value to other words that a pattern captures.
	Numbers, Ordinals map[string]int
	// The rest are lists of words, parted by spaces.

	// Common words tell the language from others.
	Common string
	// Unsafe words would change the meaning of a phrase that skipped them.
	Unsafe string
	// Joiners come before a clause without any punctuation, and Enders after one. Followers may come after a link.
	Joiners, Enders, Followers string
	// Ands are the Enders that would add to a condition, and Yous the words that make the reader a sentence's subject.
	Ands, Yous string
	// Ors offer a second case for the same consequence. Qualifiers make a victory a special one, when they stand in the enemy's place.
	Ors, Qualifiers string
	// Abbreviations end in a full stop that ends no sentence.
	Abbreviations string
}

// Links holds the patterns of what stands before a paragraph's number.
type Links struct {
	// Sure phrases always link; Likely ones only before punctuation or a Follower.
	Sure, Likely string
	// Echo links once the sentence has another link, or after a comma or a bracket: "ou au 12".
	Echo string
	// Almost is what a link that is not one of these would probably end in.
	Almost string
	// Again is a link to the paragraph itself, with no number.
	Again string
	// Never rules out a link when it stands just before the phrase, and Units when it follows the number.
	Never, Units string
	// Choosing words show that a number in brackets is a link, and Pointing words that the Echo after them is one.
	Choosing, Pointing string
}

func tables() []Table { return []Table{english(), french()} }
