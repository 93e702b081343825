package words

func chinese() map[string]string {
	return map[string]string{
		"Five Letters":                 "五字母猜词",
		"Find the word in six guesses": "六次之内猜出单词",
		rules: "在六次之内猜出隐藏的单词。它是由五个字母组成的常用英语单词，不会是加 -s 的复数或加 -ed 的过去式。" +
			"每次猜测的每个字母都会被标记：位置正确（=）、在别处（?）或不存在（-）。\n" +
			"单词里有几个某字母，就只标记几次：先标位置正确的，再从左到右。" +
			"若答案是 APPLE，猜 PANDA 得到 P? A? N- D- A-，因为 APPLE 只有一个 A。\n" +
			"困难模式下，位置正确的字母必须留在原位；已找到的字母必须继续使用，找到几个就用几个。",
		"Hard mode": "困难模式",
		"every guess must use the letters found so far": "每次猜测都必须用上已找到的字母",
		"classic": "经典",
		"hard":    "困难",
		"type":    "输入",
		"guess":   "提交",
		"erase":   "删除",

		"Guess":     "猜测",
		"Guesses":   "猜测次数",
		"empty":     "空",
		"typed":     "已输入",
		"untried":   "未试过",
		"absent":    "不存在",
		"elsewhere": "在别处",
		"in place":  "位置正确",
		" %d left":  " 剩 %d 个",

		"The word was %s.": "答案是 %s。",
		"Type a word of five letters and press Enter.": "输入一个五字母的英语单词，然后按回车。",
		"the round is over":                            "本局已结束",
		"a guess is five letters from A to Z":          "猜测须是 A 到 Z 的五个字母",
		"%s is not in the word list":                   "词表里没有 %s",
		"you have already tried %s":                    "%s 已经猜过了",
		"hard mode: letter %d must be %s":              "困难模式：第 %d 个字母必须是 %s",
		"hard mode: the guess must have %s %d times":   "困难模式：猜测中 %s 必须出现 %d 次",
		"hard mode: the guess must have %s":            "困难模式：猜测中必须有 %s",

		"Try %s: it is the only common word that fits.":                                        "试试 %s：符合线索的常用词只有它。",
		"Try %s: %d words fit, and each is as likely as the next.":                             "试试 %s：有 %d 个词符合线索，可能性都一样。",
		"Try %s: it is one of %d words that fit, and will leave %d at most.":                   "试试 %s：它是 %d 个符合线索的词之一，猜后最多剩 %d 个。",
		"Try %s: it is not the answer, but of the %d words that fit it will leave %d at most.": "试试 %s：它不是答案，但能把 %d 个符合线索的词缩减到最多 %d 个。",
		"You have found every letter that the word needs.":                                     "答案所需的字母都已找到。",
		"Only one common word fits, and it has the letter %s.":                                 "只有一个常用词符合线索，它含有字母 %s。",
		"%d words fit, and the letter %s is in %d of them.":                                    "有 %d 个词符合线索，含字母 %s 的有 %d 个。",

		"The clues had ruled out %s, and it gained nothing. %s fitted them.":        "线索已排除 %s，猜它毫无收获。%s 才符合线索。",
		"%s was the only common word that fitted.":                                  "%s 是唯一符合线索的常用词。",
		"%s fitted the clues, but is not among the answers. %s is.":                 "%s 符合线索，但不在答案词表里；%s 在。",
		"%d words fitted, and %s was as likely as any.":                             "有 %d 个词符合线索，%s 的可能性不比别的低。",
		"%s was the answer, out of %d words that fitted.":                           "%s 正是答案，当时有 %d 个词符合线索。",
		"%s left %d of %d words. On average it leaves %.1f, and %s %.1f.":           "猜 %s 后剩 %d 个词（原有 %d 个）。它平均剩 %.1f 个，而 %s 平均剩 %.1f 个。",
		"%s left %d of %d words. On average it leaves %.1f, which is hard to beat.": "猜 %s 后剩 %d 个词（原有 %d 个）。它平均剩 %.1f 个，很难更好了。",
	}
}
