package trial

import (
	"slices"

	"snake/internal/modes/bot"
	"snake/internal/modes/match"
	"snake/internal/world"
)

// How the bot plays a daily game. Players of all releases compare their medals, so
// these are frozen, and a test holds the targets that they give.
const (
	dailyGames   = 15
	dailySeconds = 240 // a game is stopped after this time
	foresight    = 12  // steps
	// goldRank is the game, counted from the best, whose score is gold: the bot reaches it once in five tries.
	goldRank = 3
	// leastGold keeps the three targets apart, even on a day that the bot finds very hard.
	leastGold = 10
	// mostGold allows for people tiring in a long game, which the bot does not.
	mostGold = 100
)

// Silver and bronze, in per cent of gold.
const (
	dailySilverShare = 60
	dailyBronzeShare = 30
)

// DailyMedals is the targets of a daily game, or of any Arcade game. They depend only on
// its variant, speed and seed, and are the same on every machine. The work can take a
// noticeable time, so do it off the game's loop.
func DailyMedals(setup match.Setup) Medals {
	scores := dailyScores(setup)
	columns, rows := setup.Variant.Board.Size()
	gold := max(scores[dailyGames-goldRank], leastGold)
	gold = min(gold, mostGold, columns*rows/2) // people find a crowded board much harder than the bot does
	return Medals{Bronze: gold * dailyBronzeShare / 100, Silver: gold * dailySilverShare / 100, Gold: gold}
}

// dailyScores is the scores of the bot's games, the lowest first. The games differ
// only in which turns come late.
func dailyScores(setup match.Setup) (scores []int) {
	for game := range uint64(dailyGames) {
		m := match.New(match.Setup{Mode: match.Arcade, Variant: setup.Variant, Speed: setup.Speed, Seed: setup.Seed})
		player := bot.Forager{
			Random:    world.NewRandom(setup.Seed*dailyGames + game),
			Foresight: foresight,
			LateTurns: lateTurns(setup.Speed),
		}
		for !m.Over() && m.Steps() < dailySeconds*setup.Speed {
			m.Apply(world.Turns{player.Turn(m.World, 0)})
		}
		scores = append(scores, m.Score())
	}
	slices.Sort(scores)
	return scores
}

// lateTurns is how many turns in a thousand the bot takes a step late. It grows with the
// square of the speed: 36 at 6 steps a second, and 100 at 10.
func lateTurns(speed int) int { return speed * speed }
