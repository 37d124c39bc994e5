namespace Lintel.Host.Pane;

/// <summary>
/// The one origin that may load in the pane and talk to the host. The browser gives addresses in their canonical form, so they are
/// compared as text: no second parser can then read one differently.
/// </summary>
internal static class PaneOrigin
{
    /// <summary>It keys the page's IndexedDB, so it never changes.</summary>
    public const string HostName = "lintel.invalid";

    public const string Root = $"https://{HostName}/";

    public const string Page = $"{Root}index.html";

    public static bool Owns(string? address) => address is not null && address.StartsWith(Root, StringComparison.Ordinal);

    /// <summary>The pane has no Back button, so it never leaves its page, even for another file of ours.</summary>
    public static bool MayNavigateTo(string? address) => address?.Split('?', '#')[0] == Page;
}
