//! Words for practice, and for how the player improves.

phrases! {
    practice => "Practice" | "练习";
    find_the_best_move => "Find the best move" | "找出最佳走法";
    from_your_deck => "You went wrong here once. The board is turned or mirrored." | "你曾在这里走错过。棋盘经过了旋转或翻转。";
    from_a_made_game(player) => "None of your own mistakes is due, so the coach made up this position for {player}."
        | "现在没有需要复习的失误，所以 AI 为{player}生成了这个局面。";
    beware_of(habit) => "This board is from a game that the coach made up. Beware of {habit}." | "这个局面来自 AI 生成的对局。要注意的是：{habit}。";
    from_this_game(number) => "This is the board before move {number}." | "这是第 {number} 步之前的棋盘。";
    looking_for_a_position => "Looking for a position…" | "正在寻找局面…";
    right_answer => "Correct!" | "答对了！";
    comes_back_soon => "You will see this position again soon." | "稍后会再练一次。";
    now_in_practice => "This position is now in your practice." | "这个局面已加入你的练习。";
    show_the_answer => "Show the answer" | "查看答案";
    now_learned => "You have learned this one." | "这个局面你已经掌握了。";
    next_position => "Next" | "下一题";
    skip => "Skip" | "跳过";
    practice_count(due, learned) => "{due} due, {learned} learned" | "待复习 {due}，已掌握 {learned}";

    by_week => "Week by week" | "每周表现";
    week_of => "Week of" | "当周周一";
    explain_weeks => "The mean score is of finished games, and the accuracy of those that you reviewed and had no help in."
        | "平均得分只算完成的对局；准确率只算复盘过、且没有用过辅助的对局。";
    explain_old_accuracy => "An accuracy with * is from an earlier release, whose scale was more generous."
        | "带 * 的准确率来自较早的版本，当时的算法更宽松。";
    commonest_mistake(kind, count) => "Your commonest mistake: {kind} ({count} in your reviews)." | "你最常见的失误：{kind}（复盘中共 {count} 次）。";
    review_for_accuracy => "Review a game to see your accuracy and your commonest mistake." | "复盘一局之后，这里会显示准确率和最常见的失误。";
}
