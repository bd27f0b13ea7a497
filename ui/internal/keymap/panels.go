package keymap

import (
	"slices"
	"strings"

	"colony/internal/text"
)

// PanelActions lists what keys do in lists and panels, in the order of their declarations below.
var PanelActions []Action

// All lists the actions of the map, and then those of panels.
func All() []Action { return slices.Concat(Actions, PanelActions) }

// EveryPanel is the [Action.Panels] of an action that any panel may use.
const EveryPanel = "lists"

// Moving and choosing.
var (
	ListUp       = declareIn(EveryPanel, "list_up", "Up k", "Up")
	ListDown     = declareIn(EveryPanel, "list_down", "Down j", "Down")
	ListLeft     = declareIn(EveryPanel, "list_left", "Left h", "Left")
	ListRight    = declareIn(EveryPanel, "list_right", "Right l", "Right")
	ListPageUp   = declareIn(EveryPanel, "list_page_up", "PgUp K Shift-Up", "Up a page")
	ListPageDown = declareIn(EveryPanel, "list_page_down", "PgDn J Shift-Down", "Down a page")
	ListFirst    = declareIn(EveryPanel, "list_first", "Home", "To the top")
	ListLast     = declareIn(EveryPanel, "list_last", "End", "To the end")
	ListChoose   = declareIn(EveryPanel, "list_choose", "Enter", "Choose")
	ListSwitch   = declareIn(EveryPanel, "list_switch", "Space", "Switch on or off")
	ListSearch   = declareIn(EveryPanel, "list_search", "/", "Search the list")
	NextPage     = declareIn(EveryPanel, "list_next_page", "Tab", "Next page")
	PreviousPage = declareIn(EveryPanel, "list_previous_page", "Backtab", "Previous page")
)

// Dwarves, their work and their squads.
var (
	DwarvesSort     = declareIn("dwarves", "dwarves_sort", "s", "Sort by name, mood, health, skill or speed")
	DwarvesSortBack = declareIn("dwarves", "dwarves_sort_back", "S", "Sort the previous way")
	DwarfWhy        = declareIn("dwarves", "dwarf_why", "w", "Why it does what it does")
	DwarfFollow     = declareIn("dwarves", "dwarf_follow", "f", "Follow it on the map")
	DwarfMove       = declareIn("dwarves", "dwarf_move", "m", "Send it somewhere")
	DwarfWork       = declareIn("dwarves", "dwarf_work", "t", "Switch kinds of work on and off")
	DwarfRename     = declareIn("dwarves", "dwarf_rename", "r", "Give it a new name")
	DwarfLead       = declareIn("dwarves squads", "dwarf_lead", "p P", "Lead it yourself")

	WorkRow    = declareIn("work", "work_row", "r", "Switch all of this dwarf's work; or click the name")
	WorkColumn = declareIn("work", "work_column", "c", "Switch this work for the whole colony; or click its heading")
	WorkSheet  = declareIn("work", "work_sheet", "s", "Open this dwarf's sheet")

	SquadNew     = declareIn("squads", "squad_new", "n", "Make another squad")
	SquadGuard   = declareIn("squads", "squad_guard", "g G", "Post the squad in an area")
	SquadAttack  = declareIn("squads", "squad_attack", "a A", "Send the squad at the foe at the cursor, or else one in sight")
	SquadDismiss = declareIn("squads", "squad_dismiss", "d B", "Send it back to work")
	SquadDisband = declareIn("squads", "squad_disband", "x", "Disband it")
)

// Standing orders and amounts.
var (
	AmountMore     = declareIn("workshops amounts", "amount_more", "+ =", "One more")
	AmountFewer    = declareIn("workshops amounts", "amount_fewer", "-", "One fewer")
	AmountTenMore  = declareIn("amounts", "amount_ten_more", "L Shift-Right", "Ten more")
	AmountTenFewer = declareIn("amounts", "amount_ten_fewer", "H Shift-Left", "Ten fewer")
	WorkshopSooner = declareIn("workshops", "workshop_sooner", "> .", "Raise its priority")
	WorkshopLater  = declareIn("workshops", "workshop_later", "< ,", "Lower its priority")
	WorkshopCancel = declareIn("workshops", "workshop_cancel", "x Delete", "End the order")
	RecipeOnce     = declareIn("recipes", "recipe_once", "c", "Make a number of it, once")
)

// Plans.
var (
	PlanNew    = declareIn("plans", "plan_new", "c", "Copy an area as a new plan")
	PlanSave   = declareIn("plans", "plan_save", "s", "Keep the last copy under a name")
	PlanDelete = declareIn("plans", "plan_delete", "x Delete", "Delete it")
)

// The story, and what mods print.
var (
	QuestionPlace       = declareIn("questions", "question_place", "g", "Put it off, and look at its place")
	GoalsChronicle      = declareIn("goals", "goals_chronicle", "c", "Read the chronicle so far")
	ChronicleWrite      = declareIn("chronicle", "chronicle_write", "p", "Write the chronicle as a web page")
	ChronicleAgain      = declareIn("chronicle", "chronicle_again", "n", "Begin a new run like this one, in a new world")
	ChronicleExpedition = declareIn("chronicle", "chronicle_expedition", "x", "Choose a site, a clan and a rank")
	PrintedClear        = declareIn("printed", "printed_clear", "x", "Forget these lines")
)

// The title screen, the game's menu, and the lists that they open.
var (
	TitleNew        = declareIn("title", "title_new", "n", "New colony")
	TitleExpedition = declareIn("title", "title_expedition", "x", "Expedition")
	TitleToday      = declareIn("title", "title_today", "y", "Seed of the day")
	TitleContinue   = declareIn("title", "title_continue", "c", "Continue")
	TitleScenarios  = declareIn("title", "title_scenarios", "s", "Scenarios")
	TitlePastRuns   = declareIn("title", "title_past_runs", "p", "Past runs")
	TitleMods       = declareIn("title", "title_mods", "m", "Mods")
	TitleSeed       = declareIn("title", "title_seed", "w", "Type a seed")
	TitleStart      = declareIn("title expedition", "title_start", "t", "Choose classic, or a mod's start")
	TitleDifficulty = declareIn("title expedition", "title_difficulty", "d", "Choose the difficulty")
	TitleIronman    = declareIn("title expedition", "title_ironman", "i", "Switch ironman on or off")
	ExpeditionSites = declareIn("expedition", "expedition_sites", "r", "Look for three other sites")
	ExpeditionRanks = declareIn("expedition", "expedition_ranks", "v", "Read the rule of each rank")

	MenuResume    = declareIn("menu", "menu_resume", "r", "Resume")
	MenuSave      = declareIn("menu", "menu_save", "s", "Save as")
	MenuRewind    = declareIn("menu", "menu_rewind", "w", "Rewind")
	MenuChronicle = declareIn("menu", "menu_chronicle", "c", "Read the chronicle")
	MenuWrite     = declareIn("menu", "menu_write", "p", "Write the chronicle as a web page")
	MenuTitle     = declareIn("menu", "menu_title", "t", "Go to the title")
	MenuLoad      = declareIn("menu title", "menu_load", "o", "Load")
	MenuSettings  = declareIn("menu title", "menu_settings", "e", "Settings")
	MenuQuit      = declareIn("menu title", "menu_quit", "q", "Quit")

	SavesReplay     = declareIn("saves", "saves_replay", "r", "Watch its history")
	SavesDelete     = declareIn("saves", "saves_delete", "x Delete", "Delete it")
	LoadPrevious    = declareIn("loading", "load_previous", "p", "Load the previous save")
	LoadChangedMods = declareIn("loading", "load_changed_mods", "g", "Go on with mods that have changed")
	LoadWithoutMods = declareIn("loading", "load_without_mods", "w", "Go on without mods that have changed")
	ModsRead        = declareIn("mods", "mods_read", "r F5", "Read the mod folder again")
	ModsView        = declareIn("mods", "mods_view", "v", "Read all that is said of it")

	Yes = declareIn("confirmations", "confirm_yes", "y", "Delete it, or replace it")
	No  = declareIn("confirmations", "confirm_no", "n", "Keep it")
)

func declareIn(panels, name, keys, about string) Action {
	action := Action{Name: name, Default: keys, About: about, Panels: panels}
	PanelActions = append(PanelActions, action)
	return action
}

// InPanels reports whether the action is one of [PanelActions].
func (a Action) InPanels() bool { return a.Panels != "" }

// WorksIn reports whether a panel may use the action.
func (a Action) WorksIn(panel string) bool {
	return a.Panels == EveryPanel || a == Back || a == Help || slices.Contains(strings.Fields(a.Panels), panel)
}

// sharesPanelWith reports whether another action works in any of the panels of this one.
func (a Action) sharesPanelWith(other Action) bool {
	return slices.ContainsFunc(strings.Fields(a.Panels), other.WorksIn)
}

// Bind makes the binding of a panel's action. The window gives it the player's keys.
func (a Action) Bind(label string, do func()) Binding {
	return Binding{Label: label, About: a.About, Do: do, Action: a}
}

// Where is a phrase such as " in work", to put after a word. It is empty for an action of the map.
func (a Action) Where() string {
	if !a.InPanels() {
		return ""
	}
	return " in " + text.Join(strings.Fields(a.Panels), "and")
}
