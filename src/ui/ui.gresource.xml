<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Boards/ui">
    <file alias="boards-toast.ui">app/boards-toast.ui</file>
    <file alias="boards-window.ui">app/boards-window.ui</file>
    <file alias="boards-page.ui">page/boards-page.ui</file>
    <file alias="boards-collection-page.ui">pages/collection/boards-collection-page.ui</file>
    <file alias="boards-filter-bar.ui">pages/collection/boards-filter-bar.ui</file>
    <file alias="boards-game-preview.ui">pages/collection/boards-game-preview.ui</file>
    <file alias="boards-game-table.ui">pages/collection/boards-game-table.ui</file>
    <file alias="boards-loading-page.ui">pages/collection/boards-loading-page.ui</file>
    <file alias="boards-editor-page.ui">pages/editor/boards-editor-page.ui</file>
    <file alias="boards-history-page.ui">pages/history/boards-history-page.ui</file>
    <file alias="boards-game-card.ui">pages/home/boards-game-card.ui</file>
    <file alias="boards-home-page.ui">pages/home/boards-home-page.ui</file>
    <file alias="boards-homework-import-page.ui">pages/homework/boards-homework-import-page.ui</file>
    <file alias="boards-homework-list-page.ui">pages/homework/boards-homework-list-page.ui</file>
    <file alias="boards-homework-page.ui">pages/homework/boards-homework-page.ui</file>
    <file alias="boards-lesson-choice-page.ui">pages/homework/boards-lesson-choice-page.ui</file>
    <file alias="boards-results-page.ui">pages/homework/boards-results-page.ui</file>
    <file alias="boards-results-table.ui">pages/homework/boards-results-table.ui</file>
    <file alias="boards-solution-page.ui">pages/homework/boards-solution-page.ui</file>
    <file alias="boards-endgame-list-page.ui">pages/endgames/boards-endgame-list-page.ui</file>
    <file alias="boards-endgame-page.ui">pages/endgames/boards-endgame-page.ui</file>
    <file alias="boards-endgame-row.ui">pages/endgames/boards-endgame-row.ui</file>
    <file alias="boards-course-page.ui">pages/learn/boards-course-page.ui</file>
    <file alias="boards-lesson-page.ui">pages/learn/boards-lesson-page.ui</file>
    <file alias="boards-players-page.ui">pages/players/boards-players-page.ui</file>
    <file alias="boards-profile-page.ui">pages/players/boards-profile-page.ui</file>
    <file alias="boards-local-match-page.ui">pages/play/boards-local-match-page.ui</file>
    <file alias="boards-puzzle-list-page.ui">pages/puzzles/boards-puzzle-list-page.ui</file>
    <file alias="boards-puzzle-page.ui">pages/puzzles/boards-puzzle-page.ui</file>
    <file alias="boards-puzzle-pager.ui">pages/puzzles/boards-puzzle-pager.ui</file>
    <file alias="boards-details-card.ui">pages/study/boards-details-card.ui</file>
    <file alias="boards-review-card.ui">pages/study/boards-review-card.ui</file>
    <file alias="boards-study-page.ui">pages/study/boards-study-page.ui</file>
    <file alias="boards-explorer-card.ui">widgets/explorer/boards-explorer-card.ui</file>
    <file alias="boards-explorer-row.ui">widgets/explorer/boards-explorer-row.ui</file>
    <file alias="boards-game-list.ui">widgets/game-list/boards-game-list.ui</file>
    <file alias="boards-game-row.ui">widgets/game-list/boards-game-row.ui</file>
    <file alias="boards-move-list-view.ui">widgets/move-list/boards-move-list-view.ui</file>
    <file alias="boards-annotation-card.ui">widgets/annotation/boards-annotation-card.ui</file>
    <file alias="boards-tags-form.ui">widgets/annotation/boards-tags-form.ui</file>
    <file alias="boards-counter.ui">widgets/panel/boards-counter.ui</file>
    <file alias="boards-game-panel.ui">widgets/panel/boards-game-panel.ui</file>
    <file alias="boards-result-card.ui">widgets/panel/boards-result-card.ui</file>
    <file alias="boards-status-card.ui">widgets/panel/boards-status-card.ui</file>
  </gresource>
  <gresource prefix="/org/example/Boards">
    <file>css/annotation.css</file>
    <file>css/boards.css</file>
    <file>css/coach.css</file>
    <file>css/editor.css</file>
    <file>css/explorer.css</file>
    <file>css/files.css</file>
    <file>css/homework.css</file>
    <file>css/learn.css</file>
    <file>css/online.css</file>
    <file>css/players.css</file>
    <file>css/style.css</file>
    <file>css/tournament.css</file>
  </gresource>
</gresources>
