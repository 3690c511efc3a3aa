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

type initializeResult struct {
	ServerInfo struct {
		Name    string `json:"name"`
		Version string `json:"version"`
	} `json:"serverInfo"`
	Capabilities serverCapabilities `json:"capabilities"`
}

type serverCapabilities struct {
	PositionEncoding string            `json:"positionEncoding"`
	Sync             syncOptions       `json:"textDocumentSync"`
	Definition       bool              `json:"definitionProvider"`
	References       bool              `json:"referencesProvider"`
	Hover            bool              `json:"hoverProvider"`
	Completion       completionOptions `json:"completionProvider"`
	DocumentSymbol   bool              `json:"documentSymbolProvider"`
	WorkspaceSymbol  bool              `json:"workspaceSymbolProvider"`
	Rename           renameOptions     `json:"renameProvider"`
	CodeAction       codeActionOptions `json:"codeActionProvider"`
}

type syncOptions struct {
	OpenClose bool `json:"openClose"`
	Change    int  `json:"change"`
	Save      bool `json:"save"`
}

type completionOptions struct {
	TriggerCharacters []string `json:"triggerCharacters"`
}

type renameOptions struct {
	Prepare bool `json:"prepareProvider"`
}

type codeActionOptions struct {
	Kinds []string `json:"codeActionKinds"`
}

type registrationParams struct {
	Registrations []watchRegistration `json:"registrations"`
}

type watchRegistration struct {
	ID      string `json:"id"`
	Method  string `json:"method"`
	Options struct {
		Watchers []watcher `json:"watchers"`
	} `json:"registerOptions"`
}

type watcher struct {
	GlobPattern string `json:"globPattern"`
}

type showMessageParams struct {
	Type    int    `json:"type"`
	Message string `json:"message"`
}

type publishDiagnosticsParams struct {
	URI string `json:"uri"`
	// Version is nil for a file that is not open.
	Version     *int         `json:"version,omitempty"`
	Diagnostics []diagnostic `json:"diagnostics"`
}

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
	Title       string         `json:"title"`
	Kind        string         `json:"kind"`
	Diagnostics []diagnostic   `json:"diagnostics,omitempty"`
	Edit        *workspaceEdit `json:"edit"`
}

// workspaceEdit has one of its two lists, as the editor is able.
type workspaceEdit struct {
	DocumentChanges []documentChange      `json:"documentChanges,omitzero"`
	Changes         map[string][]textEdit `json:"changes,omitzero"`
}

// documentChange edits a file or, with a Kind, creates, renames or deletes one.
type documentChange struct {
	TextDocument versionedDocument `json:"textDocument,omitzero"`
	Edits        []textEdit        `json:"edits,omitzero"`

	Kind   string `json:"kind,omitempty"`
	URI    string `json:"uri,omitempty"`
	OldURI string `json:"oldUri,omitempty"`
	NewURI string `json:"newUri,omitempty"`
}

type versionedDocument struct {
	URI string `json:"uri"`
	// Version is null for a file that is not open.
	Version *int `json:"version"`
}

type renameTarget struct {
	Range       span   `json:"range"`
	Placeholder string `json:"placeholder"`
}

type hover struct {
	Contents markupContent `json:"contents"`
	Range    *span         `json:"range,omitempty"`
}

type markupContent struct {
	Kind  string `json:"kind"`
	Value string `json:"value"`
}

type workspaceSymbol struct {
	Name      string   `json:"name"`
	Kind      int      `json:"kind"`
	Container string   `json:"containerName"`
	Location  location `json:"location"`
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
