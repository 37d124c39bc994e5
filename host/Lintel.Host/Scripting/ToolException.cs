namespace Lintel.Scripting;

/// <summary>A script's explained refusal. The run is rolled back, and the user reads both texts.</summary>
/// <param name="message">The cause.</param>
/// <param name="next">What the user can do about it.</param>
public sealed class ToolException(string message, string next) : Exception(message)
{
    public string Next { get; } = next;
}
