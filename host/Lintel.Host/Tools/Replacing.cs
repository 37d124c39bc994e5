using Lintel.Host.Rpc;

namespace Lintel.Host.Tools;

internal static class Replacing
{
    /// <summary>An MCP client replaces only a tool of the user's, and only the version that it names. Call it in the save's turn.</summary>
    public static void Check(Input request, ToolFile tool, ToolStore tools)
    {
        if (!request.Caller.IsMcp) return;
        if (tools.IsBuiltIn(tool.Name))
            throw new ProblemException(Codes.NameTaken, $"Lintel has its own tool named {tool.Name}.", "Give it another name.");
        if (tools.UsersHash(tool.Name) is var present && present != tool.Hash && present != request["replaces"].Optional?.Text())
            throw new ProblemException(Codes.NameTaken, $"Your tool {tool.Name} has changed meanwhile.", "Look at it again.");
    }
}
