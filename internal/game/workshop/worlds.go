package workshop

import (
	"fmt"
	"strconv"

	"snake/internal/game/campaign"
	"snake/internal/game/picker"
	"snake/internal/game/route"
	"snake/internal/modes/match"
	"snake/internal/modes/maze"
	"snake/internal/modes/trial"
	"snake/internal/player/profile"
	"snake/internal/player/scores"
	"snake/internal/view/look"
	"snake/internal/view/scene"
)

// worlds is the campaign as the pages of a picker.
type worlds struct {
	*Workshop
	folderPage *folderPage
	thumbnails map[int]scene.Picture // by the maze's number
}

// Mazes makes the screen on which a maze is chosen. It opens on the first maze that the player has not cleared.
func (w *Workshop) Mazes() *picker.Picker {
	all := &worlds{Workshop: w, thumbnails: map[int]scene.Picture{}}
	p := picker.New(w.UI, w.UI.T("Mazes"), all.pages)
	all.folderPage = newFolderPage(w, func(card int) { p.Select(all.count(), card) })
	index := w.Campaign.Number(w.Campaign.Current()) - 1
	p.Select(index/campaign.WorldSize, index%campaign.WorldSize)
	return p
}

func (w *worlds) count() int {
	return (len(w.Campaign.Levels()) + campaign.WorldSize - 1) / campaign.WorldSize
}

// pages has a page for each world, and then one for the player's own files, if there are any.
func (w *worlds) pages() (pages []picker.Page) {
	for index := range w.count() {
		pages = append(pages, w.page(index))
	}
	if w.folderPage.hasHadFiles {
		pages = append(pages, w.folderPage.page())
	}
	return pages
}

func (w *worlds) page(index int) picker.Page {
	total := len(w.Campaign.Levels())
	first := index*campaign.WorldSize + 1
	count := min(campaign.WorldSize, total+1-first)
	ground := look.Grounds()[index]
	return picker.Page{
		Title:    w.UI.T(ground.Title()),
		Progress: fmt.Sprintf("%d/%d", w.countCleared(first, count), count),
		Heading:  w.UI.F("Mazes: %d of %d cleared", w.Campaign.Cleared(), total),
		Ground:   ground,
		Count:    count,
		Card:     func(i int) picker.Card { return w.card(first+i, ground) },
	}
}

// countCleared counts the cleared mazes among so many, from the one with a number.
func (w *worlds) countCleared(first, count int) (cleared int) {
	for number := first; number < first+count; number++ {
		if w.Records.MazeIsCleared(number) {
			cleared++
		}
	}
	return cleared
}

func (w *worlds) card(number int, ground look.Ground) picker.Card {
	ui := w.UI
	level := w.Campaign.Levels()[number-1]
	if w.thumbnails[number] == nil {
		w.thumbnails[number] = ui.Looks.Art.ThumbnailOn(level, ground)
	}
	card := picker.Card{Label: w.Campaign.Title(level, ui.Words), Picture: w.thumbnails[number]}
	if !w.Records.MazeIsOpen(number) {
		needed := number - w.countCleared(1, number) - scores.OpenMazes
		card.Locked = true
		card.Detail = ui.N("Clear %d more maze to open this one.", "Clear %d more mazes to open this one.", needed)
		return card
	}

	card.Open = func() { w.playMaze(level) }
	card.Score = w.highScore(level)
	if medal := w.Campaign.Medal(level); medal != trial.NoMedal {
		card.Badge = ui.Looks.Medal(medal)
	}
	if medals, ok := trial.CampaignMedals(level); ok {
		card.Detail = ui.F("Apples: %d. Silver at %d points, gold at %d.", level.Apples, medals.Silver, medals.Gold)
	}
	if !ui.Kiosk {
		editCopy := func() { w.folderPage.editNew(level.Draft()) }
		card.Actions = []picker.Action{w.editAction(ui.T("Edit a copy"), ui.C("hint", "edit a copy"), editCopy)}
	}
	return card
}

func (w *Workshop) playMaze(level *maze.Level) {
	w.UI.Nav.Go(route.NewGame{Setup: match.Setup{Mode: match.Maze, Level: level}})
}

// highScore is a maze's record at the present speed. It is empty if there is none.
func (w *Workshop) highScore(level *maze.Level) string {
	setup := match.Setup{Mode: match.Maze, Speed: w.Settings.TableSpeed(), Level: level}
	if high := w.Records.High(profile.TableOf(setup)); high > 0 {
		return strconv.Itoa(high)
	}
	return ""
}
