package duel

func chinese() map[string]string {
	return map[string]string{
		"easy":                        "简单",
		"medium":                      "中等",
		"hard":                        "困难",
		"expert":                      "专家",
		"Computer":                    "电脑",
		"how well the computer plays": "电脑的棋力",
		"Opening":                     "开局",
		"start as usual, or after a few moves that are dealt": "照常开始，或从随机给出的几步棋之后开始",
		"standard": "标准",
		"dealt":    "随机",
		"file":     "文件",
		"empty":    "空",

		"there is no move to make": "现在没有棋可走",
		"Moves played: %s":         "棋谱：%s",
		"line %d: %v":              "第 %d 行：%v",
		"move %d: %v":              "第 %d 步：%v",
		"the game is already over": "棋局已经结束",
		"expected a position":      "这里应该是一个局面",
	}
}
