using System.Runtime.InteropServices;
using Lintel.Host.Pane;

namespace Lintel.Addin.Window;

/// <summary>What Revit's API cannot do to Revit's window.</summary>
internal static class Win32
{
    private const uint NullMessage = 0x0000;
    private const uint KeyDown = 0x0100;
    private const uint KeyUp = 0x0101;
    private const int Escape = 0x1B;
    private const uint FirstChild = 5;

    /// <summary>Revit looks for external events only after a message, and in the background it gets none.</summary>
    public static void Wake(IntPtr window) => PostMessageW(window, NullMessage, IntPtr.Zero, IntPtr.Zero);

    public static void PressEscape(IntPtr window)
    {
        PostMessageW(window, KeyDown, new IntPtr(Escape), IntPtr.Zero);
        PostMessageW(window, KeyUp, new IntPtr(Escape), IntPtr.Zero);
    }

    public static EscapeKey WatchEscape() => new(() => GetAsyncKeyState(Escape) < 0 && IsRevitInFront(), TimeSpan.FromMilliseconds(20));

    /// <summary>Takes the keyboard from the pane. Revit's frame passes it on to the active view.</summary>
    public static void Focus(IntPtr window)
    {
        SetForegroundWindow(window);
        SetFocus(window);
    }

    public static string ClassOfFirstChild(IntPtr window)
    {
        var name = new char[256];
        return new string(name, 0, GetClassNameW(GetWindow(window, FirstChild), name, name.Length));
    }

    /// <summary>After five seconds with no answer, Windows puts a "Ghost" of its own in the place of Revit's window.</summary>
    public static bool IsRevitInFront()
    {
        var (front, name) = (GetForegroundWindow(), new char[16]);
        _ = GetWindowThreadProcessId(front, out var process);
        return process == Installation.ProcessId || new string(name, 0, GetClassNameW(front, name, name.Length)) == "Ghost";
    }

    [DllImport("user32.dll")]
    private static extern bool PostMessageW(IntPtr window, uint message, IntPtr first, IntPtr second);

    [DllImport("user32.dll")]
    private static extern short GetAsyncKeyState(int key);

    [DllImport("user32.dll")]
    private static extern IntPtr GetForegroundWindow();

    [DllImport("user32.dll")]
    private static extern bool SetForegroundWindow(IntPtr window);

    [DllImport("user32.dll")]
    private static extern IntPtr SetFocus(IntPtr window);

    [DllImport("user32.dll")]
    private static extern IntPtr GetWindow(IntPtr window, uint relation);

    [DllImport("user32.dll")]
    private static extern uint GetWindowThreadProcessId(IntPtr window, out int process);

    [DllImport("user32.dll", CharSet = CharSet.Unicode)]
    private static extern int GetClassNameW(IntPtr window, [Out] char[] name, int most);
}
