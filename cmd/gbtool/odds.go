package main

import (
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gbtool/internal/base/i18n"
	"gbtool/internal/front/report"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/schema"
)

// defaultPlays is enough for a confidence interval of about one point each way.
const defaultPlays = 10_000

type oddsFlags struct {
	report.Request
	hero, page, aim string
	format, aimFor  *string
	minWin          chanceFlag
}

func oddsCommand(a *app) *cobra.Command {
	var f oddsFlags
	command := &cobra.Command{
		Use:   "odds " + a.t("[BOOK]"),
		Short: a.t("Give the exact chance of victory with the best play"),
		Example: "  gbtool odds\n  gbtool odds --hero skill=7,stamina=14,luck=7\n  gbtool odds --all-heroes --min-win 0.25\n" +
			"  gbtool odds --report odds.html\n  gbtool odds --aim 40% --for weakest",
		Args: oneBook,
		RunE: func(command *cobra.Command, args []string) error { return a.odds(command, args, f) },
	}
	flags := command.Flags()
	f.format = a.formatFlag(command)
	flags.StringVar(&f.hero, "hero", "", a.t("the hero's `SCORES`, such as skill=9,stamina=19,luck=9"))
	flags.BoolVar(&f.AllHeroes, "all-heroes", false, a.t("solve every hero that the dice can give"))
	flags.StringVar(&f.aim, "aim", "", a.t("list the smallest edits that give the book that `CHANCE`, such as 40%"))
	f.aimFor = choiceFlag(command, "for", "middle", []string{"middle", "weakest", "strongest", "first-time"}, a.t("the hero or reader that --aim is for"))
	flags.Var(&f.Budget, "budget", a.t("the `TIME,MEMORY` allowed (default: 25s,1GiB, or 5m with --aim, --all-heroes or --report)"))
	flags.Var(&f.minWin, "min-win", a.t("exit 1 unless the book is sure to have that `CHANCE`, such as 25% or 0.25"))
	flags.StringVar(&f.page, "report", "", a.t("write a page of charts to `FILE`"))
	flags.IntVar(&f.Plays, "plays", defaultPlays, a.t("simulate `N` first-time readers; JSON has none unless asked"))
	flags.Uint64Var(&f.Seed, "seed", 1, a.t("seed `N` of the simulated plays"))
	return command
}

// chanceFlag is written 25%, 0.25 or 0,25.
type chanceFlag float64

func (c *chanceFlag) String() string { return strconv.FormatFloat(float64(*c), 'g', -1, 64) }
func (c *chanceFlag) Type() string   { return "chance" }

func (c *chanceFlag) Set(text string) error {
	digits, isPercent := strings.CutSuffix(text, "%")
	chance, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(digits), ",", ".", 1), 64)
	if isPercent {
		chance /= 100
	}
	if err != nil || !(chance >= 0 && chance <= 1) {
		return i18n.T("write a chance such as 25%% or 0.25").Err()
	}
	*c = chanceFlag(chance)
	return nil
}

func (f *oddsFlags) check() error {
	switch {
	case f.Plays < 0 || f.Plays > 1e8 || f.Plays == 0 && f.page != "":
		return i18n.T("--plays needs a number of plays, such as 10000").Err()
	case f.AllHeroes && f.hero != "":
		return i18n.T("choose --hero or --all-heroes, not both").Err()
	}
	return report.CheckPath(f.page)
}

// readAim fills in the request's Aim, and the hero or reader that it is for.
func (f *oddsFlags) readAim(game *engine.Game) (err error) {
	extreme := map[string]func(schema.Dice) int{"weakest": schema.Dice.Min, "strongest": schema.Dice.Max}[*f.aimFor]
	f.AimFirstTime = *f.aimFor == "first-time"
	switch {
	case f.aim == "" && *f.aimFor == "middle":
		return nil
	case f.aim == "":
		return i18n.T("--for goes with --aim, as in --aim 25%% --for weakest").Err()
	case f.AllHeroes || extreme != nil && f.hero != "":
		return i18n.T("--aim is for one hero: name it with --for or with --hero").Err()
	case f.AimFirstTime && f.Plays == 0:
		return i18n.T("--for first-time needs some --plays, such as 10000").Err()
	case extreme != nil:
		f.Hero = game.HeroBy(extreme)
	}
	f.Aim, err = report.ParseAim(f.aim)
	return err
}

func (a *app) odds(command *cobra.Command, args []string, f oddsFlags) error {
	if err := f.check(); err != nil {
		return err
	}
	m, err := a.open(args)
	if err != nil {
		return err
	}
	game, asJSON := engine.New(m.Book), *f.format == "json"
	f.Hero, err = game.ParseHero(game.HeroBy(dice.Middle), f.hero)
	if err != nil {
		return err
	}
	if err := f.readAim(game); err != nil {
		return err
	}
	f.Page, f.Faults = f.page != "", m.Faults
	brief := (asJSON || f.Aim > 0) && !f.Page
	f.Extremes = f.hero == "" && !brief && f.Hero == game.HeroBy(dice.Middle)
	if brief && !f.AimFirstTime && !command.Flags().Changed("plays") {
		f.Plays = 0
	}
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt)
	defer stop()
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(max(f.Budget.Bytes(), 64<<20)))
	erase := func() {}
	if isTerminal(a.stderr) {
		f.Progress, erase = a.oddsProgress()
	}
	odds, err := report.Compute(ctx, m.Book, f.Request)
	erase()
	if err != nil {
		return err
	}
	if asJSON {
		err = a.printJSON(odds)
	} else {
		_, err = io.WriteString(a.stdout, odds.Text(a.lang))
	}
	if !asJSON {
		a.mentionErrors(m)
	}
	if err == nil && f.Page {
		err = odds.WritePage(f.page, a.lang)
		if err == nil {
			a.warn(i18n.T("Wrote %s.").With(f.page))
		}
	}
	if why, short := odds.Shortfall(float64(f.minWin)); short && err == nil {
		a.warn(why)
		return errBookFaults
	}
	return err
}

// oddsProgress keeps one line up to date, once the wait is long enough to notice.
func (a *app) oddsProgress() (show func(report.Progress), erase func()) {
	const width = 79
	last := time.Now()
	erase = func() { _, _ = fmt.Fprintf(a.stderr, "\r%*s\r", width, "") }
	return func(progress report.Progress) {
		if time.Since(last) > 300*time.Millisecond {
			last = time.Now()
			_, _ = fmt.Fprintf(a.stderr, "\r%-*s", width, progress.Line().In(a.lang))
		}
	}, erase
}
