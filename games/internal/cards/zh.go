package cards

import "maps"

// Chinese returns a game's own translations together with the table's.
func Chinese(own map[string]string) map[string]string {
	all := map[string]string{
		"ace": "A", "jack": "J", "queen": "Q", "king": "K",
		"%v of clubs": "梅花 %v", "%v of diamonds": "方块 %v", "%v of hearts": "红桃 %v", "%v of spades": "黑桃 %v",
		"column": "牌列", "cell": "空当", "stock": "牌堆", "waste": "翻牌堆", "home": "收牌区",
		"Score": "得分", "Moves": "步数",

		"move cards":             "移动纸牌",
		"move that many":         "移动指定张数",
		"move to the best place": "移到最佳位置",

		"%.12q is not a card":                           "%.12q 不是一张牌",
		"the deal does not hold the cards of this game": "这副牌与本游戏的牌不符",
		"the game is over":                              "本局已结束",
		"there is no card there":                        "那里没有牌",
		"a card that is home stays there":               "收好的牌不能再取回",
		"those cards do not move together":              "这些牌不能一起移动",
		"the card is there already":                     "这张牌已经在那里了",
		"no card can be put there":                      "那里不能放牌",
		"a cell holds one card":                         "一个空当只能放一张牌",
		"cards go home one at a time":                   "一次只能收一张牌",
		"cards go home in order, from the ace up":       "收牌要从 A 开始按顺序进行",
		"nothing there has a place to go":               "那里的牌无处可去",
		"every column needs a card before you draw":     "每列都有牌才能发牌",

		"No move is left. Cards home: %d of %d.":                              "无牌可走。已收 %d 张，共 %d 张。",
		"No move is left that leads anywhere. Undo, or start a new game.":     "剩下的走法都不会有进展。请撤销，或开始新的一局。",
		"No move that gains anything is in sight. Undo, or start a new game.": "看不到有进展的走法。请撤销，或开始新的一局。",
		"There is nothing to move.":                                           "没有可移动的牌。",
		"Draw on to the %v, which has a place.":                               "继续翻牌，直到%v，它有位置可放。",
		"Draw: no move in sight gains anything, and new cards may.":           "翻牌：眼前没有有益的走法，新牌也许有。",
		"Draw: the stock holds a card that can go home.":                      "翻牌：牌堆里有一张可以收的牌。",

		"%v: %v.":                                "%v：%v。",
		"Send the %v home":                       "收起%v",
		"Put the %v in a cell":                   "把%v 放进空当",
		"Move the %v to column %d":               "把%v 移到第 %d 列",
		"that %v":                                "这样能%v",
		"the next move %v":                       "下一步就能%v",
		"%d moves later, another %v":             "再走 %d 步就能%v",
		"that puts the columns in better order":  "这样牌列更整齐",
		"turns up a card in column %d":           "翻开第 %d 列的一张牌",
		"sends the %v home":                      "收起%v",
		"it is the next of its suit":             "它是这种花色的下一张",
		"completes a run":                        "凑成一整组",
		"lets the %v go home":                    "收起%v",
		"brings a card from the waste into play": "用上翻牌堆的一张牌",
		"empties column %d":                      "腾空第 %d 列",
		"frees a cell":                           "腾出一个空当",
		"makes a run of %d in one suit":          "连成 %d 张同花色的牌",
	}
	maps.Copy(all, own)
	return all
}
