//! Words for the desktop window and the web page.

phrases! {
    opacity(percent) => "Opacity: {percent}%" | "不透明度：{percent}%";
    wayland_forbids => "Wayland does not let a program do this to its own window. Try the desktop's window menu, often on Alt+Space."
        | "Wayland 不允许程序这样设置自己的窗口。可以试试桌面的窗口菜单，通常是 Alt+空格。";
    no_compositor => "A window can be transparent only while a compositor is running." | "只有在运行合成器时，窗口才能透明。";
    window_refused(cause) => "The system did not change the window: {cause}" | "系统没有更改窗口：{cause}";
    before_closing => "This is on the clipboard. Paste it somewhere safe, then quit again."
        | "以下内容已复制到剪贴板。请先粘贴到安全的地方，再退出一次。";
    on_the_clipboard => "This is on the clipboard." | "以下内容已复制到剪贴板。";
    previous_value(field) => "{field}: previous" | "{field}：上一个";
    next_value(field) => "{field}: next" | "{field}：下一个";
    no_webgl(cause) => "The game needs WebGL, which this browser did not give it: {cause}"
        | "游戏需要 WebGL，但浏览器没有提供：{cause}";
    drawing_lost => "The browser has stopped the game's drawing. Reload the page to go on."
        | "浏览器中断了游戏的画面。请刷新页面继续。";
    not_copied => "The browser did not let the game copy it." | "浏览器不允许游戏复制。";
    copied_instead => "The browser did not let the game share it, so it is on the clipboard."
        | "浏览器不允许游戏分享，已改为复制到剪贴板。";
    copy_by_hand => "Copy this:" | "请手动复制：";
    downloading_solver => "Downloading the solver" | "正在下载 AI 数据";
    solver_stopped(cause) => "The coach has stopped ({cause}). Ask it again, or reload the page."
        | "AI 已停止（{cause}）。请再试一次，或者刷新页面。";
    no_weights(cause) => "The solver's weights could not be fetched ({cause}). It will play more weakly until they can."
        | "无法下载 AI 的数据（{cause}）。在下载成功之前，它的水平会低一些。";
}
