using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

namespace Lintel.Compiler.Catalog;

/// <summary>Reads assemblies as data. Revit's hold native code, and cannot be loaded outside Revit.</summary>
internal static class Assemblies
{
    /// <summary>The compiler's own framework serves for every year: its facades answer for mscorlib and netstandard.</summary>
    public static CSharpCompilation Over(IEnumerable<MetadataReference> references)
    {
        var folder = Path.GetDirectoryName(typeof(object).Assembly.Location)!;
        var framework = Directory.GetFiles(folder, "System*.dll")
            .Where(path => !path.EndsWith(".Native.dll", StringComparison.Ordinal))
            .Concat([Path.Combine(folder, "mscorlib.dll"), Path.Combine(folder, "netstandard.dll")]);
        var options = new CSharpCompilationOptions(
            OutputKind.DynamicallyLinkedLibrary, allowUnsafe: true, assemblyIdentityComparer: DesktopAssemblyIdentityComparer.Default);
        return CSharpCompilation.Create("Lintel.Catalog", [], framework.Select(Read).Concat(references), options);
    }

    /// <summary>Maps the file, so that only the parts that are asked for are read.</summary>
    /// <exception cref="InvalidDataException">It is no assembly.</exception>
    public static MetadataReference Read(string path)
    {
        try
        {
            var assembly = AssemblyMetadata.CreateFromFile(path);
            _ = assembly.GetModules()[0].Name;
            return assembly.GetReference(filePath: path);
        }
        catch (BadImageFormatException error)
        {
            throw new InvalidDataException($"{path} is damaged, or is not a .NET assembly: {error.Message}", error);
        }
    }
}
