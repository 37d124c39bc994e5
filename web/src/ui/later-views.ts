// What the first screen does not need. It loads straight after that screen is painted.
export { TurnView } from './ask/turn-view.tsx';
export { SelectedBuild } from './builds/selected-build.tsx';
export { HabitNote } from './habits/habit-note.tsx';
export { LibraryTab } from './library/library-tab.tsx';
export { AskedNote } from './sharing/asked-note.tsx';
export { HistoryTab } from './tabs/history-tab.tsx';
export { SettingsTab } from './tabs/settings-tab.tsx';
export { ToolsTab } from './tabs/tools-tab.tsx';
