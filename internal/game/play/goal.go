package play

import (
	"snake/internal/game/targets"
	"snake/internal/modes/match"
	"snake/internal/modes/trial"
)

// lookUpMedals finds the medals that this game can win. For a daily game, it asks the bot to work out the targets.
func (b *board) lookUpMedals() {
	if b.games.Campaign.Number(b.Level) > 0 {
		b.mazeMedals, _ = trial.CampaignMedals(b.Level)
		b.medalBefore = b.games.Campaign.Medal(b.Level)
	}
	if date, isDaily := targets.DateOf(b.Setup); isDaily {
		b.games.Targets.Request(date)
		b.medalBefore = b.games.Records.DailyMedal(date)
	}
}

// medalTargets is the scores that win this game's medals. Only the campaign's mazes and the daily
// games have any, and those of a daily game are not known at once.
func (b *board) medalTargets() (medals trial.Medals, known bool) {
	if b.Day == "" {
		return b.mazeMedals, b.mazeMedals != trial.Medals{}
	}
	date, isDaily := targets.DateOf(b.Setup)
	if !isDaily {
		return trial.Medals{}, false
	}
	return b.games.Targets.Of(date)
}

// medal is what this game has earned so far.
func (b *board) medal() trial.Medal {
	medals, known := b.medalTargets()
	switch {
	case !known:
		return trial.NoMedal
	case b.Level != nil:
		return medals.For(b.Score(), b.Over() && b.World.Snake(0).Alive())
	}
	return medals.Earned(b.Score())
}

// goal is the next thing to beat: a friend's score, and then a medal that the player
// has not won yet. With neither, it is empty.
func (b *board) goal() string {
	if verdict := b.Verdict(); verdict == match.Lost || verdict == match.Tied {
		return b.friendsScore()
	}
	medals, known := b.medalTargets()
	if !known || b.watched {
		return ""
	}
	next := max(b.medalBefore, medals.Earned(b.Score())) + 1
	if b.Level != nil {
		next = max(next, trial.Silver) // bronze is for clearing the maze
	}
	if next > trial.Gold {
		return ""
	}
	score := [...]int{trial.Bronze: medals.Bronze, trial.Silver: medals.Silver, trial.Gold: medals.Gold}[next]
	// Translators: a medal, and the score that wins it.
	return b.ui.F("%s at %d", b.ui.MedalName(next), score)
}

func (b *board) friendsScore() string {
	// Translators: the score that a friend has made.
	return b.ui.F("Friend %d", b.Friend.Score)
}
