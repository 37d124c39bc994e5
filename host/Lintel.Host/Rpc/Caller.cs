namespace Lintel.Host.Rpc;

/// <summary>Through which door a request came. The transport says so, and never the message.</summary>
/// <param name="Door"><c>pane</c>, <c>ribbon</c> or <c>mcp</c>.</param>
/// <param name="Client">What an MCP client calls itself, which nothing verifies.</param>
/// <param name="IsReadOnly">The client asked to be refused all that writes.</param>
internal sealed record Caller(string Door, string? Client = null, bool IsReadOnly = false)
{
    public const string McpDoor = "mcp";

    public static readonly Caller Pane = new("pane");
    public static readonly Caller Ribbon = new("ribbon");

    public bool IsMcp => Door == McpDoor;
}
