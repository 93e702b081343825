package minesweeper

import (
	"maps"
	"sync"
)

var translations = sync.OnceValue(func() map[string]map[string]string {
	zh := gameZh()
	maps.Copy(zh, adviceZh)
	return map[string]map[string]string{"zh": zh}
})

func gameZh() map[string]string {
	return map[string]string{
		"Minesweeper": "扫雷",
		"Clear the field without setting off a mine": "避开地雷，扫清雷区",
		rulesText: "翻开所有没有雷的格子。数字表示它周围八格中有几颗雷。\n" +
			"在你认为有雷的格子上插旗。插了旗的格子不能翻开，再插一次即可拔旗。不插旗也能获胜。\n" +
			"数字周围的旗数与它相等时，双击它（或再翻一次）就能翻开周围其余的格子。如果旗插错了，就会踩雷。\n" +
			"三个级别获胜分别得 47、180、432 分。3BV 是不插旗扫完全盘所需的最少点击数，效率是 3BV 除以你的点击数。",

		"beginner":     "初级",
		"intermediate": "中级",
		"expert":       "高级",

		"Rows":                                  "行数",
		"height of the board":                   "雷区的高度",
		"Columns":                               "列数",
		"width of the board":                    "雷区的宽度",
		"rows and columns":                      "行数和列数",
		"Mines":                                 "雷数",
		"mines":                                 "雷数",
		"number of mines, fewer than the cells": "地雷的数量，须少于格子数",
		"First click":                           "第一下",
		"opening clears an area, safe is never a mine, any may be one": "opening 必定开空，safe 必定不是雷，any 可能踩雷",
		firstOpening:  "必定开空",
		firstSafe:     "必定安全",
		firstAny:      "可能踩雷",
		firstMade:     "已经开局",
		firstGiven:    "来自文件",
		"No guessing": "无猜",
		"deal a board that reasoning alone can clear": "生成只靠推理就能扫完的雷区",
		"Question marks": "问号标记",
		"flagging a flag turns it into a question mark": "对旗子再标记一次会变成问号",

		"open":  "翻开",
		"flag":  "插旗",
		"chord": "双击",

		"covered":       "未翻开",
		"empty":         "空白",
		"question mark": "问号",
		"flagged":       "已插旗",
		"wrong flag":    "插错的旗",
		"mine":          "地雷",
		"exploded mine": "踩中的雷",
		"M":             "雷",
		".":             "地",
		"3BV":           "3BV",
		"3BV/s":         "3BV/s",
		"Efficiency":    "效率",

		"That cell has a flag. Flag it again to lift the flag.":        "这一格插着旗。再插一次即可拔旗。",
		"That cell is already open.":                                   "这一格已经翻开了。",
		"Only an open number can be chorded.":                          "只能双击已翻开的数字。",
		"To chord, the flags around a number must match it: %d of %d.": "周围的旗数与数字相等才能双击：现有 %d 面，需要 %d 面。",

		"too many mines: a %dx%d board takes at most %d, not %d": "雷太多了：%dx%d 的雷区最多放 %d 颗，放不下 %d 颗",
		"the round is over":                               "本局已经结束",
		"the mines are not laid yet":                      "还没有布雷",
		"the deal does not put %d mines on a %dx%d board": "布雷数据不是 %[2]dx%[3]d 雷区上的 %[1]d 颗雷",
		"the player makes the first click, not the deal":  "第一下应由玩家点击，而不是写在布雷数据里",
		"the deal puts a mine under the first click":      "布雷数据在第一下的位置放了雷",
	}
}
