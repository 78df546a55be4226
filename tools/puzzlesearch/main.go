// Command puzzlesearch helps to make puzzles. It places pieces in hand-drawn
// outlines and prints the best candidates, or reviews finished puzzle files.
// docs/developers/puzzles.md says how to use it.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"regexp"
	"runtime/debug"

	"snake/internal/modes/puzzle"
)

// options is the command line of a search.
type options struct {
	outlines  string // the file
	only      string // a pattern for the names of outlines
	pieces    string
	goal      goal
	minLength int
	maxLength int
	steps     int
	maxStates int
	carve     bool
	seed      uint64
}

func main() {
	log.SetFlags(0)
	debug.SetGCPercent(1000) // the heap is tiny, so the collector would otherwise run all the time
	var o options
	flag.StringVar(&o.outlines, "outlines", "tools/puzzlesearch/outlines.txt", "the `file` of outlines")
	flag.StringVar(&o.only, "only", "", "use only the outlines whose names match this `pattern`")
	flag.StringVar(&o.pieces, "pieces", "SEaoo", "the `characters` to place in each outline")
	flag.Float64Var(&o.goal.bits, "bits", 24, "the bits to aim for")
	flag.IntVar(&o.goal.forks, "forks", 7, "the forks to aim for")
	flag.IntVar(&o.goal.par, "par", 45, "the highest par to aim for")
	flag.IntVar(&o.minLength, "min-length", 3, "the shortest snake to try")
	flag.IntVar(&o.maxLength, "max-length", 7, "the longest snake to try")
	flag.IntVar(&o.steps, "steps", 20_000, "how many changes to try in each outline")
	flag.IntVar(&o.maxStates, "max-states", 3000, "pass over candidates that have more states")
	flag.BoolVar(&o.carve, "carve", false, "also add and take away walls, keeping each outline symmetric")
	flag.Uint64Var(&o.seed, "seed", 1, "the same seed gives the same candidates")
	flag.Parse()

	var err error
	if flag.NArg() > 0 {
		err = reviewFiles(flag.Args())
	} else {
		err = searchOutlines(o)
	}
	if err != nil {
		log.Fatal("puzzlesearch: ", err)
	}
}

// searchOutlines prints the best candidate that it finds in each outline.
func searchOutlines(o options) error {
	if o.minLength > o.maxLength {
		return errors.New("-min-length is above -max-length")
	}
	pattern, err := regexp.Compile(o.only)
	if err != nil {
		return err
	}
	outlines, err := loadOutlines(o.outlines)
	if err != nil {
		return err
	}
	for _, outline := range outlines {
		if !pattern.MatchString(outline.Name) {
			continue
		}
		best, found := newSearch(o, outline).run()
		if found {
			fmt.Printf("%s; score %.1f, %v\n\n", best.draft.Text(), best.score, best.review)
		} else {
			log.Printf("%s: nothing found", outline.Name)
		}
	}
	return nil
}

// reviewFiles prints the measures of each puzzle, and its solution in pictures.
func reviewFiles(paths []string) error {
	for _, path := range paths {
		p, err := puzzle.Load(path)
		if err != nil {
			return err
		}
		r, ok := newReview(p, puzzle.MaxMeasuredStates)
		if !ok {
			fmt.Printf("%s: %s\n\n", path, r.Word())
			continue
		}
		r.findIdlePieces(p, puzzle.MaxMeasuredStates)
		fmt.Printf("%s: %v\n%s\n", path, r, storyboard(p, r.Moves))
	}
	return nil
}
