namespace Lintel.Host.Pane;

/// <summary>The pane's window: a browser, or words in its place. Called only on the window's thread.</summary>
internal interface IPaneView
{
    bool IsVisible { get; }

    /// <summary>The version of the WebView2 Runtime that would be used, or null if there is none.</summary>
    string? FindRuntime();

    /// <summary>Builds a browser in place of what was there. It ends when the page has loaded, which may be never.</summary>
    Task Open(string dataFolder);

    /// <summary>Loads the page again in the same browser.</summary>
    Task Reload();

    /// <summary>Ends the browser, if there is one. It never throws.</summary>
    void Close();

    void Show(PaneNotice notice);
}
