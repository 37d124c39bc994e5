using System.Diagnostics;
using System.Globalization;

namespace Lintel.Host.Pane;

/// <summary>Where the browser keeps its profile. Those who share a folder share a browser process, so each year has its own.</summary>
internal sealed class BrowserFolders(string root, int year, int processId)
{
    public string Shared { get; } = Path.Combine(root, $"{year}");

    /// <summary>For when the shared one is held by a browser that was started with other options, or that hangs.</summary>
    public string Own { get; } = Path.Combine(root, $"{year}-{processId}");

    /// <summary>Removes the own folders of Revits that have ended. What will not go now is left for the next start.</summary>
    public void RemoveAbandoned()
    {
        if (!Directory.Exists(root)) return;
        foreach (var folder in Directory.GetDirectories(root, $"{year}-*"))
        {
            var owner = Path.GetFileName(folder).Substring($"{year}-".Length);
            if (!int.TryParse(owner, NumberStyles.None, CultureInfo.InvariantCulture, out var id) || IsRunning(id)) continue;
            try
            {
                Directory.Delete(folder, recursive: true);
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException)
            {
                // Its browser is still ending.
            }
        }
    }

    private static bool IsRunning(int id)
    {
        try
        {
            using var process = Process.GetProcessById(id);
            return true;
        }
        catch (ArgumentException)
        {
            return false;
        }
    }
}
