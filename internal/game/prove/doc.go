// Package prove searches the real plays of a book: what can happen, what never can, and the shortest way there.
//
// It follows items, codewords, counters, robots and visits exactly, and lets the dice fall any way. Its work is bounded by a
// count of moves, so that the same book always gets the same answers. docs/contributors/prover.md gives the method.
//
// Read it from the top down. Each layer uses only those below it.
//
//   - The checks and routes that callers ask for: choices.go, victories.go, robotfights.go, farming.go and route.go.
//     why.go and blockage.go word their reasons.
//   - Prover.may, in prove.go, says whether something can happen, by the cheapest search that can tell: survey.go,
//     then outline.go, then a query.
//   - A query, in find.go, looks for a play while following few variables (explore.go), and checks it while following
//     all of them (replay.go). focus.go says which are followed, and when one sheet is as good as another.
//   - Every search plays a paragraph in the same way, by visit.go, which hands each kind of rule to the file of that name.
//     A rule calls a function for each way in which it can turn out, so that branching needs no lists.
//   - model.go and variables.go hold what is worked out once for a book, and sheet.go the hero's state.
package prove
