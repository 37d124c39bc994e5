using System.Reflection;
using System.Reflection.Emit;
using Lintel.Host.Api;
using Newtonsoft.Json.Linq;

namespace Lintel.Compiler.Tests;

/// <summary>What C++/CLI puts in Revit's assemblies and C# cannot, so the assembly is emitted.</summary>
public sealed class MetadataTests : IDisposable
{
    private const MethodAttributes Accessor = MethodAttributes.Public | MethodAttributes.SpecialName;

    private readonly string folder = Directory.CreateTempSubdirectory("lintel-metadata-").FullName;

    public void Dispose() => Directory.Delete(folder, recursive: true);

    [Fact]
    public void Metadata_OfAnAssemblyLikeRevits_HasWhatCSharpCanCall()
    {
        var (assembly, output) = (Path.Combine(folder, "Kit.dll"), Path.Combine(folder, "metadata.json"));
        EmitKit(assembly);
        using var jobs = new CompilerJobs(Workbench.CompilerDll);
        jobs.Run("metadata", new { api = new[] { assembly } }, output);

        var declarations = JObject.Parse(File.ReadAllText(output))["declarations"]!;
        const string Side = "Autodesk.Kit.Box.get_Side property P:Autodesk.Kit.Box.Side(System.Int32)";
        const string Lid = "Autodesk.Kit.Box.get_Lid property P:Autodesk.Kit.Box.Lid(System.Int32)";
        string[] expected =
        [
            "Autodesk.Kit.Box class T:Autodesk.Kit.Box | public class Box : FactAttribute",
            $"{Lid} | public string get_Lid(int index)",
            $"{Lid} | public void set_Lid(int index, Dictionary<int, Box> value)",
            $"{Side} | public double get_Side(int index) | Gone.",
            $"{Side} | public void set_Side(int index, double value) | Gone.",
            "Autodesk.Kit.Box.Pack method M:Autodesk.Kit.Box.Pack(Xunit.TheoryData{System.Int32})"
                + " | public void Pack(TheoryData<int> index)",
            "Autodesk.Kit.Box.Count method M:Autodesk.Kit.Box.Count(System.Int32) | public void Count(int index)",
        ];
        Assert.Equal(
            expected.Order(StringComparer.Ordinal),
            declarations.Select(each => $"{each["name"]} {each["kind"]} {each["ids"]![0]} | {each["signature"]} | {each["obsolete"]}")
                .Select(line => line.TrimEnd(' ', '|'))
                .Order(StringComparer.Ordinal));
    }

    /// <summary>The compiler is not given xunit, which stands for WPF here.</summary>
    private static void EmitKit(string path)
    {
        var assembly = new PersistedAssemblyBuilder(new AssemblyName("Kit"), typeof(object).Assembly);
        var module = assembly.DefineDynamicModule("Kit");
        var box = module.DefineType("Autodesk.Kit.Box", TypeAttributes.Public, typeof(FactAttribute));
        box.DefineDefaultConstructor(MethodAttributes.Assembly);

        var side = box.DefineProperty("Side", PropertyAttributes.None, CallingConventions.HasThis, typeof(double), [typeof(int)]);
        side.SetGetMethod(Method("get_Side", Accessor, typeof(double), [typeof(int)]));
        side.SetSetMethod(Method("set_Side", Accessor, typeof(void), [typeof(int), typeof(double)]));
        side.SetCustomAttribute(new(typeof(ObsoleteAttribute).GetConstructor([typeof(string)])!, ["Gone."]));
        Method("get_Lid", MethodAttributes.Public, typeof(string), [typeof(int)]);
        Method("set_Lid", MethodAttributes.Public, typeof(void), [typeof(int), typeof(Dictionary<,>).MakeGenericType(typeof(int), box)]);
        Method("Pack", MethodAttributes.Public, typeof(void), [typeof(TheoryData<int>)]);
        Method("Count", MethodAttributes.Public, typeof(void), [typeof(int)], [[typeof(System.Runtime.CompilerServices.IsLong)]]);
        Method("Wrap", MethodAttributes.Public, typeof(void), [typeof(void).MakePointerType()]);
        Method("Release", MethodAttributes.Family, typeof(void), []);
        box.CreateType();

        module.DefineType("std.vector", TypeAttributes.Public).CreateType();
        module.DefineType("CWindow", TypeAttributes.Public).CreateType();
        module.DefineType("Autodesk.Kit.BoxProxy", TypeAttributes.NotPublic).CreateType();
        var native = module.DefineType("Autodesk.Kit.NativeBox", TypeAttributes.Public | TypeAttributes.Sealed, typeof(ValueType));
        native.SetCustomAttribute(new(typeof(System.Runtime.CompilerServices.NativeCppClassAttribute).GetConstructor([])!, []));
        native.CreateType();
        assembly.Save(path);

        MethodBuilder Method(string name, MethodAttributes attributes, Type result, Type[] parameters, Type[][]? modifiers = null)
        {
            var method = box.DefineMethod(name, attributes, CallingConventions.HasThis, result, null, null, parameters, null, modifiers);
            for (var place = 1; place <= parameters.Length; place++)
                method.DefineParameter(place, ParameterAttributes.None, place == 1 ? "index" : "value");
            method.GetILGenerator().ThrowException(typeof(NotSupportedException));
            return method;
        }
    }
}
