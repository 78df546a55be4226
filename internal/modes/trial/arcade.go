package trial

import (
	"context"
	"slices"
	"time"

	"snake/internal/modes/bot"
	"snake/internal/modes/match"
	"snake/internal/world"
)

// How the bot plays Arcade. Players of all releases compare their medals, so
// these are frozen, and tests hold the targets that they give.
const (
	arcadeGames = 15
	longestGame = 4 * time.Minute
	foresight   = 12 // steps
	// Beyond these speeds the bot's late turns are not like a person's: it would never slip, or hardly eat.
	slowestBot = 4
	fastestBot = 10
	// goldRank is the game, counted from the best, whose score is gold: the bot reaches it once in five tries.
	goldRank = 3
	// leastGold keeps the three targets apart, even in a game that the bot finds very hard.
	leastGold = 10
	// mostGold allows for people tiring in a long game, which the bot does not.
	mostGold = 100
)

// Silver and bronze, in per cent of gold.
const (
	arcadeSilverShare = 60
	arcadeBronzeShare = 30
)

// DailyMedals is the targets of a daily game. They depend only on its variant, speed and
// seed, and are the same on every machine. The work can take a noticeable time, so do it
// off the game's loop.
func DailyMedals(setup match.Setup) Medals {
	mix := Mix{Variant: setup.Variant, Speed: setup.Speed}
	sameSeed := func(uint64) uint64 { return setup.Seed }     // The games differ only in which turns come late.
	medals, _ := mix.medalsOn(context.Background(), sameSeed) // This context never ends.
	return medals
}

// Mix is all that the medals of an Arcade game with no date depend on.
type Mix struct {
	Variant match.Variant
	Speed   int // the bot's
}

// MixOf is the mix of a game. A game has none, and so no such medals, if it is turn-based,
// cannot be lost, is a day's game, or is not Arcade.
func MixOf(game match.Setup) (mix Mix, ok bool) {
	peaceful := slices.Contains(game.Variant.Twists.Names(), "peaceful")
	if game.Mode != match.Arcade || game.TurnBased || game.Day != "" || peaceful {
		return Mix{}, false
	}
	return Mix{Variant: game.Variant, Speed: botSpeed(game.Speed)}, true
}

// Medals is the targets of a mix, which are the same on every machine. The work can take a
// noticeable time, so do it off the game's loop. It fails only if the context ends first.
func (mix Mix) Medals(ctx context.Context) (Medals, error) {
	return mix.medalsOn(ctx, func(game uint64) uint64 { return game + 1 })
}

// medalsOn has the bot play its games, each on the seed that is given for its number.
func (mix Mix) medalsOn(ctx context.Context, seedOf func(game uint64) uint64) (Medals, error) {
	var scores []int
	for game := range uint64(arcadeGames) {
		seed := seedOf(game)
		m := match.New(match.Setup{Mode: match.Arcade, Variant: mix.Variant, Speed: mix.Speed, Seed: seed})
		player := bot.Forager{Random: world.NewRandom(seed*arcadeGames + game), Foresight: foresight}
		for !m.Over() && m.Elapsed() < longestGame {
			if err := ctx.Err(); err != nil {
				return Medals{}, err
			}
			player.LateTurns = lateTurns(m)
			m.Apply(world.Turns{player.Turn(m.World, 0)})
		}
		scores = append(scores, m.Score())
	}
	slices.Sort(scores)
	columns, rows := mix.Variant.Board.Size()
	gold := max(scores[arcadeGames-goldRank], leastGold)
	gold = min(gold, mostGold, columns*rows/2) // People find a crowded board much harder than the bot does.
	return Medals{Bronze: gold * arcadeBronzeShare / 100, Silver: gold * arcadeSilverShare / 100, Gold: gold}, nil
}

// lateTurns is how many turns in a thousand the bot takes a step late. It grows with the
// square of the present speed: 36 at 6 steps a second, and 100 at 10.
func lateTurns(m *match.Match) int {
	speed := botSpeed(m.Speed * m.SpeedPercent() / 100)
	return speed * speed
}

func botSpeed(speed int) int { return min(max(speed, slowestBot), fastestBot) }
