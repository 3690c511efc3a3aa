package lsp

// The parts of the Language Server Protocol that the server uses.

type position struct {
	Line int `json:"line"`
	// Character counts UTF-16 code units, the one encoding that every client has.
	Character int `json:"character"`
}

type span struct {
	Start position `json:"start"`
	End   position `json:"end"`
}

type location struct {
	URI   string `json:"uri"`
	Range span   `json:"range"`
}

// params holds what any request or notification may carry.
type params struct {
	TextDocument struct {
		URI     string `json:"uri"`
		Version int    `json:"version"`
		Text    string `json:"text"`
	} `json:"textDocument"`
	ContentChanges []struct {
		Range *span  `json:"range"`
		Text  string `json:"text"`
	} `json:"contentChanges"`
	Position position `json:"position"`
	Range    span     `json:"range"`
	NewName  string   `json:"newName"`
	Query    string   `json:"query"`
	Context  struct {
		IncludeDeclaration bool       `json:"includeDeclaration"`
		Only               []string   `json:"only"`
		Diagnostics        []struct{} `json:"diagnostics"`
	} `json:"context"`
	Locale       string       `json:"locale"`
	Capabilities capabilities `json:"capabilities"`
}

type capabilities struct {
	Workspace struct {
		WorkspaceEdit struct {
			DocumentChanges    bool     `json:"documentChanges"`
			ResourceOperations []string `json:"resourceOperations"`
		} `json:"workspaceEdit"`
		DidChangeWatchedFiles struct {
			DynamicRegistration bool `json:"dynamicRegistration"`
		} `json:"didChangeWatchedFiles"`
	} `json:"workspace"`
	TextDocument struct {
		Hover struct {
			// ContentFormat is in the editor's order of preference.
			ContentFormat []string `json:"contentFormat"`
		} `json:"hover"`
	} `json:"textDocument"`
}

// object is a message, or part of one, that is written in one place only.
type object = map[string]any

type diagnostic struct {
	Range    span   `json:"range"`
	Severity int    `json:"severity"`
	Code     string `json:"code,omitempty"`
	Source   string `json:"source"`
	Message  string `json:"message"`
}

type textEdit struct {
	Range   span   `json:"range"`
	NewText string `json:"newText"`
}

type completionItem struct {
	Label      string   `json:"label"`
	Kind       int      `json:"kind"`
	Detail     string   `json:"detail,omitempty"`
	SortText   string   `json:"sortText"`
	FilterText string   `json:"filterText,omitempty"`
	TextEdit   textEdit `json:"textEdit"`
}

type documentSymbol struct {
	Name           string `json:"name"`
	Detail         string `json:"detail,omitempty"`
	Kind           int    `json:"kind"`
	Range          span   `json:"range"`
	SelectionRange span   `json:"selectionRange"`
}

type codeAction struct {
	Title       string       `json:"title"`
	Kind        string       `json:"kind"`
	Diagnostics []diagnostic `json:"diagnostics,omitempty"`
	Edit        object       `json:"edit"`
}

const (
	severityError, severityWarning, severityInformation     = 1, 2, 3
	completesVariable, completesKeyword, completesReference = 6, 14, 18
	symbolNamespace, symbolString                           = 3, 15
	messageWarning                                          = 2
	syncIncremental                                         = 2

	codeNotInitialized = -32002
	codeRequestFailed  = -32803
)
