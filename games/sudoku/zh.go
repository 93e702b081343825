package sudoku

func chinese() map[string]string {
	return map[string]string{"Sudoku": "数独"}
}
