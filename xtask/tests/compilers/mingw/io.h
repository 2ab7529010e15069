/* As much of MinGW's header as the tool uses. A test looks at the mode that was set. */
#define _O_BINARY 0x8000
int stdin_mode;
static void _setmode(int file, int mode) {
    if (file == 0) stdin_mode = mode;
}
