namespace Lintel.StandIn;

/// <summary>Where a document is said to be saved. No file is written.</summary>
/// <param name="Path">As Revit would show it.</param>
/// <param name="Central">The central model's path, for a workshared document.</param>
/// <param name="Cloud">For a cloud model.</param>
internal sealed record StandInFile(string Path, string? Central, (Guid Project, Guid Model)? Cloud)
{
    public string Title => System.IO.Path.GetFileNameWithoutExtension(Path.Replace('\\', '/'));
}
