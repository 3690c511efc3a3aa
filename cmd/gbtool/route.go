package main

import (
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gbtool/internal/base/i18n"
	"gbtool/internal/book/drafting"
	"gbtool/internal/front/route"
	"gbtool/internal/game/dice"
	"gbtool/internal/game/engine"
	"gbtool/render"
	"gbtool/schema"
)

// safestTime is how long the solver may work on --safest.
const safestTime = 25 * time.Second

type routeFlags struct {
	route.Request
	hero, picture string
	format        *string
}

func routeCommand(a *app) *cobra.Command {
	var f routeFlags
	command := &cobra.Command{
		Use:     a.t("route [BOOK]"),
		Short:   a.t("Find a route that the rules allow, as a walkthrough"),
		Example: "  gbtool route\n  gbtool route --to 212 --via 40 --avoid 13,77\n  gbtool route --safest --map route.svg",
		Args:    oneBook,
		RunE:    func(command *cobra.Command, args []string) error { return a.route(command.Context(), args, f) },
	}
	flags := command.Flags()
	f.format = a.formatFlag(command)
	flags.StringVar(&f.From, "from", "", a.t("start at paragraph `P`, with a new hero’s sheet"))
	flags.StringVar(&f.To, "to", "", a.t("end at paragraph `P` (default: any victory)"))
	flags.StringSliceVar(&f.Via, "via", nil, a.t("pass through paragraphs `P,P…`, in that order"))
	flags.StringSliceVar(&f.Avoid, "avoid", nil, a.t("never enter paragraphs `P,P…`"))
	flags.BoolVar(&f.Safest, "safest", false, a.t("give the likeliest line of the best play, not the shortest"))
	flags.StringVar(&f.hero, "hero", "", a.t("give the risks for these `SCORES`, such as skill=9,stamina=19,luck=9"))
	flags.StringVar(&f.picture, "map", "", a.t("draw the route in `FILE`: .svg, .html or .dot"))
	return command
}

func (a *app) route(ctx context.Context, args []string, f routeFlags) error {
	m, err := a.open(args)
	if err != nil {
		return err
	}
	game := engine.New(m.Book)
	f.Hero, err = game.ParseHero(game.HeroBy(dice.Middle), f.hero)
	if err != nil {
		return err
	}
	solving, cancel := context.WithTimeout(ctx, safestTime)
	defer cancel()
	walk, err := route.Plan(solving, game, f.Request)
	if err == nil && f.picture != "" && walk.Steps != nil {
		err = a.drawRoute(ctx, m.Book, walk.IDs(), f.picture)
	}
	switch {
	case err != nil:
	case *f.format == "json":
		err = a.printJSON(walk.JSON(a.lang))
	default:
		_, err = io.WriteString(a.stdout, walk.Text(a.lang))
	}
	if err == nil && walk.Steps == nil {
		return errBookFaults
	}
	return err
}

func (a *app) drawRoute(ctx context.Context, book *schema.Book, ids []string, path string) error {
	kind := strings.ToLower(filepath.Ext(path))
	if !slices.Contains([]string{".svg", ".html", ".dot"}, kind) {
		return i18n.T("cannot draw a map in %s: its name must end in .svg, .html or .dot.").Err(path)
	}
	options := render.Options{Outputs: []render.Output{render.Map}, Lang: string(a.lang), Aids: drafting.Aids{Route: ids}}
	result, err := render.Build(ctx, book, options)
	if err != nil {
		return err
	}
	result.Files = slices.DeleteFunc(result.Files, func(file render.File) bool { return file.Name != "map"+kind })
	result.Files[0].Name = filepath.Base(path)
	if err := result.Write(filepath.Dir(path)); err != nil {
		return err
	}
	a.warnAll(result.Warnings)
	a.warn(i18n.T("Wrote %s.").With(path))
	return nil
}
