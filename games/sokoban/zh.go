package sokoban

func chinese() map[string]string {
	return map[string]string{
		"Sokoban": "推箱子",
	}
}
