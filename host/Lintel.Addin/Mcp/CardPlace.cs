using System.Runtime.InteropServices;
using Lintel.Addin.Window;

namespace Lintel.Addin.Mcp;

/// <summary>
/// Keeps the card over a corner of Revit's window. Revit does not own it, since an owner on another thread would share its input
/// queue, and the card would freeze with Revit. No call here sends Revit's window a message.
/// </summary>
internal static class CardPlace
{
    private const int ExtendedStyle = -20;
    private const int ToolWindow = 0x80;
    private const int NoActivation = 0x08000000;
    private const uint KeepSizeAndFocus = 0x0001 | 0x0010;
    private const uint KeepOrder = 0x0004;
    private const uint Previous = 3;

    private static readonly IntPtr Topmost = new(-1);
    private static readonly IntPtr NotTopmost = new(-2);

    public static void NeverActivate(IntPtr card) =>
        _ = SetWindowLongW(card, ExtendedStyle, GetWindowLongW(card, ExtendedStyle) | ToolWindow | NoActivation);

    public static bool IsMinimised(IntPtr revit) => IsIconic(revit);

    /// <summary>Over all of Revit's windows while it is in front, and otherwise covered by whatever covers it.</summary>
    public static void Follow(IntPtr card, IntPtr revit)
    {
        if (!GetWindowRect(revit, out var frame) || !GetWindowRect(card, out var own)) return;
        // In the card's own size, which follows the screen's scale. It clears the status bar and the view's controls.
        var (width, height) = (own.Right - own.Left, own.Bottom - own.Top);
        var (x, y) = (frame.Right - width - (width / 8), frame.Bottom - height - (width / 4));
        var above = GetWindow(revit, Previous);
        if (Win32.IsRevitInFront()) Put(Topmost, 0);
        else if (above == card) Put(IntPtr.Zero, KeepOrder);
        else Put(above == IntPtr.Zero ? NotTopmost : above, 0);

        void Put(IntPtr under, uint flags) => SetWindowPos(card, under, x, y, 0, 0, KeepSizeAndFocus | flags);
    }

    [DllImport("user32.dll")]
    private static extern int GetWindowLongW(IntPtr window, int index);

    [DllImport("user32.dll")]
    private static extern int SetWindowLongW(IntPtr window, int index, int value);

    [DllImport("user32.dll")]
    private static extern bool IsIconic(IntPtr window);

    [DllImport("user32.dll")]
    private static extern bool GetWindowRect(IntPtr window, out Bounds bounds);

    [DllImport("user32.dll")]
    private static extern IntPtr GetWindow(IntPtr window, uint relation);

    [DllImport("user32.dll")]
    private static extern bool SetWindowPos(IntPtr window, IntPtr under, int x, int y, int width, int height, uint flags);

    [StructLayout(LayoutKind.Sequential)]
    private readonly record struct Bounds(int Left, int Top, int Right, int Bottom);
}
