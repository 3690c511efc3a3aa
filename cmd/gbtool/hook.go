package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/diag"
	"gbtool/internal/change/hook"
)

func hookCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "hook",
		Short: a.t("Have git stop a commit that breaks a book"),
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(hookInstallCommand(a), hookUninstallCommand(a), hookRunCommand(a))
	return command
}

func (a *app) hookStrictFlag(command *cobra.Command) *bool {
	return command.Flags().Bool("strict", false, a.t("let warnings stop a commit too"))
}

func (a *app) hookDraftFlag(command *cobra.Command) *bool {
	return command.Flags().Bool("draft", false, a.t("let through links to paragraphs that are not written yet"))
}

func hookInstallCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   a.t("install [BOOK...]"),
		Short: a.t("Have git check commits and merges, for the books named or for all"),
	}
	strict, draft := a.hookStrictFlag(command), a.hookDraftFlag(command)
	command.RunE = func(command *cobra.Command, books []string) error {
		repository, err := hook.Open(command.Context())
		if err != nil {
			return err
		}
		done, err := repository.Install(command.Context(), hook.Settings{Lang: a.lang, Strict: *strict, Draft: *draft, Books: books})
		if err == nil {
			a.say(done)
		}
		return err
	}
	return command
}

func hookUninstallCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "uninstall",
		Short: a.t("Remove the hook that gbtool installed"),
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			repository, err := hook.Open(command.Context())
			if err != nil {
				return err
			}
			done, err := repository.Uninstall(command.Context())
			if err == nil {
				a.say(done)
			}
			return err
		},
	}
}

func hookRunCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   a.t("run [FILE...]"),
		Short: a.t("Lint, as staged, the books that have a staged change or hold one of these files"),
	}
	strict, draft := a.hookStrictFlag(command), a.hookDraftFlag(command)
	books := command.Flags().StringArray("book", nil, a.t("consider only this `BOOK`, named from the top of the repository"))
	command.RunE = func(command *cobra.Command, files []string) error {
		repository, err := hook.Open(command.Context())
		if err != nil {
			return err
		}
		staged, err := repository.Stage(command.Context(), *books, files)
		if err != nil {
			return err
		}
		defer staged.Close()
		if len(staged.Books) == 0 {
			return nil
		}
		// From inside the copy, findings name files as the repository does.
		if err := os.Chdir(staged.Dir); err != nil {
			return err
		}
		lint := lenientLintCommand(a, func(book string, findings []diag.Diagnostic) {
			if *draft {
				staged.ExcuseUnwritten(command.Context(), book, findings)
			}
		})
		lint.SilenceErrors, lint.SilenceUsage = true, true
		lint.SetArgs(append([]string{fmt.Sprint("--strict=", *strict), "--"}, staged.Books...))
		err = lint.ExecuteContext(command.Context())
		if errors.Is(err, errBookFaults) {
			a.warn(i18n.T("The commit is stopped. These findings are about what is staged: mend them, then “git add” again. To commit all the same, use “git commit --no-verify”."))
		}
		return err
	}
	return command
}
