package htmltext

import (
	"testing"

	"gbtool/internal/book/numbering"
	"gbtool/render/internal/document"
	"gbtool/schema"
)

func TestSpans(t *testing.T) {
	style := Style{Document: &document.Document{Numbers: numbering.Numbers{"cave": 7}}}
	for want, spans := range map[string][]schema.Span{
		`<strong>&lt;b&gt; &amp; &#34;x&#34;<br/>y</strong>`: {{Text: "<b> & \"x\"\ny", Bold: true}},
		`<a href="#p7">go <b class="number">7</b></a>`:       {{Text: "go ", To: "cave"}, {Text: "7", To: "cave", Number: true}},
		`<b class="number">9</b>`:                            {{Text: "9", To: "9", Number: true}},
		`<s>shut</s>`:                                        {{Text: "shut", Struck: true}},
		`click`:                                              {{Text: "click", URL: "javascript:alert(1)"}},

		`<a href="https://example.org/?a=%22&amp;b" rel="noopener noreferrer">x</a>`: {{Text: "x", URL: `https://example.org/?a="&b`}},
	} {
		if got := string(style.AppendSpans(nil, spans)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
