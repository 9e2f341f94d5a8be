// Starts a program in a new console, and does to it what Windows would.
//
//     console.exe play COMMAND     pastes a link, plays, saves as "é", and closes the console
//     console.exe launch COMMAND   fails if the program has the console once its window is up

#include <string.h>
#include <windows.h>

enum { PATIENCE = 120000, PAUSE = 1000 };

static HANDLE input;
static INPUT_RECORD records[256];
static DWORD count;

static void add(BOOL is_down, WORD key, WCHAR character, DWORD held) {
    KEY_EVENT_RECORD event = {is_down, 1, key, 0, {character}, held};
    records[count++] = (INPUT_RECORD){KEY_EVENT, {.KeyEvent = event}};
}

static void send_all(void) {
    WriteConsoleInputW(input, records, count, &count);
    count = 0;
}

static void press(WORD key, WCHAR character, DWORD held) {
    add(TRUE, key, character, held);
    add(FALSE, key, character, held);
    send_all();
}

// Until the program has read all that was sent, and then as long as a hand would.
static void pause(void) {
    DWORD unread;
    do {
        Sleep(PAUSE);
    } while (GetNumberOfConsoleInputEvents(input, &unread) && unread > 0);
    Sleep(PAUSE);
}

static void paste(const char *text) {
    for (; *text; text++) {
        SHORT key = VkKeyScanA(*text);
        DWORD shift = HIBYTE(key) & 1 ? SHIFT_PRESSED : 0;
        if (shift) add(TRUE, VK_SHIFT, 0, shift);
        add(TRUE, LOBYTE(key), *text, shift);
        add(FALSE, LOBYTE(key), *text, shift);
        if (shift) add(FALSE, VK_SHIFT, 0, 0);
    }
    send_all();
    pause();
}

// The program's handlers run in a thread of its own, and it is ended as soon as they return.
static DWORD close_console(HANDLE process) {
    void *routine = GetProcAddress(GetModuleHandleA("kernel32"), "CtrlRoutine");
    HANDLE thread = CreateRemoteThread(process, NULL, 0, routine, (void *)CTRL_CLOSE_EVENT, 0, NULL);
    WaitForSingleObject(thread, PATIENCE);
    // A program that ends by itself has its threads go first.
    DWORD status = 1;
    if (GetExitCodeThread(thread, &status) && status != 0) TerminateProcess(process, 1);
    WaitForSingleObject(process, PATIENCE);
    GetExitCodeProcess(process, &status);
    return status;
}

static DWORD play(HANDLE process) {
    for (DWORD mode; GetConsoleMode(input, &mode) && mode & ENABLE_LINE_INPUT;) Sleep(PAUSE);
    paste("#seed=42");
    press('S', 's', LEFT_CTRL_PRESSED);
    press('U', 'u', LEFT_CTRL_PRESSED);
    add(FALSE, VK_MENU, L'é', 0);
    press(VK_RETURN, '\r', 0);
    pause();
    WORD moves[] = {VK_LEFT, VK_DOWN, VK_RIGHT, VK_UP, VK_LEFT, VK_DOWN};
    for (size_t move = 0; move < ARRAYSIZE(moves); move++) press(moves[move], 0, 0);
    pause();
    return close_console(process);
}

static DWORD launch(void) {
    while (!FindWindowA(NULL, "2048")) Sleep(PAUSE);
    DWORD sharers[2];
    return GetConsoleProcessList(sharers, ARRAYSIZE(sharers)) != 1;
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    FreeConsole();
    AllocConsole();
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    DWORD use = GENERIC_READ | GENERIC_WRITE, share = FILE_SHARE_READ | FILE_SHARE_WRITE;
    input = CreateFileA("CONIN$", use, share, &inherited, OPEN_EXISTING, 0, NULL);
    HANDLE output = CreateFileA("CONOUT$", use, share, &inherited, OPEN_EXISTING, 0, NULL);
    STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = input, .hStdOutput = output, .hStdError = output};
    BOOL is_play = strcmp(argv[1], "play") == 0;
    // Wine hands the console on even to a program with a window, as Windows does not.
    DWORD flags = is_play ? 0 : DETACHED_PROCESS;
    PROCESS_INFORMATION program;
    if (!CreateProcessA(NULL, argv[2], NULL, NULL, is_play, flags, NULL, NULL, &start, &program)) {
        return 2;
    }
    return is_play ? play(program.hProcess) : launch();
}
