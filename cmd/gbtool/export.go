package main

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/edit"
	"gbtool/internal/change/importer"
)

func exportCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     "export " + a.t("[BOOK]"),
		Short:   a.t("Make a working copy in Word, with the book’s marks, settings and comments"),
		Long:    a.t("Write a Word document that can stand in for the book. Every command reads it, and import makes Markdown of it again. No file is ever replaced."),
		Example: "  gbtool export -o for-my-editor.docx",
		Args:    oneBook,
	}
	output := command.Flags().StringP("output", "o", "working-copy.docx", a.t("the .docx `FILE` to make"))
	format := a.formatFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		paths, err := a.export(args, *output)
		if err != nil {
			return err
		}
		if *format == "json" {
			return a.printJSON(map[string]any{"files": paths})
		}
		for _, path := range paths {
			a.say(i18n.T("Wrote %s").With(path))
		}
		a.say(i18n.T("Edit it in Word or LibreOffice, and check it with: gbtool lint %[1]s\nTo come back to Markdown: gbtool import %[1]s -o NEW-FOLDER").With(quotePath(*output)))
		return nil
	}
	return command
}

func (a *app) export(args []string, path string) (paths []string, err error) {
	if !strings.EqualFold(filepath.Ext(path), ".docx") {
		return nil, i18n.T("%s is not the name of a .docx file. Give one with -o.").Err(path)
	}
	for _, taken := range []string{path, path + ".lock"} {
		if _, err := os.Lstat(taken); err == nil {
			return nil, i18n.T("%s already exists, and may hold someone’s work. Name a new file with -o.").Err(taken)
		}
	}
	if _, err := a.open(args); err != nil {
		return nil, err
	}
	made, err := importer.ToWord(bookPath(args), a.lang)
	if err != nil {
		return nil, err
	}
	paths, files := []string{path}, map[string][]byte{filepath.Base(path): made.Word}
	if made.Lock != nil {
		paths, files[filepath.Base(path)+".lock"] = append(paths, path+".lock"), made.Lock
	}
	return paths, edit.Create(filepath.Dir(path), "export", files)
}
