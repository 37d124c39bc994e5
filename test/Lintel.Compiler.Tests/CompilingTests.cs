namespace Lintel.Compiler.Tests;

[Collection(nameof(Workbench))]
public sealed class CompilingTests(Workbench bench)
{
    [Fact]
    public void Run_TypedParameters_ArriveAsLocals()
    {
        var script = bench.Compile(
            "return $\"{@class} {path.Count} {limit ?? -1}\";",
            new("class", "string"), new("path", "IReadOnlyList<XYZ>"), new("limit", "int?"));

        Assert.Equal("墙 \"A\" 0 -1", Workbench.Run(script, "墙 \"A\"", Array.Empty<Autodesk.Revit.DB.XYZ>(), null));
    }

    [Theory]
    [InlineData("var unused = Math.Abs(1);", null)]
    [InlineData("return \"标高\"; // no line break after this", "标高")]
    [InlineData("using System.Text;\nreturn new StringBuilder(\"a\").ToString();", "a")]
    [InlineData("class A { public int N => 2; }\nreturn new A().N + new B(3).N;\nrecord B(int N);", 5)]
    [InlineData("#if REVIT2025_OR_GREATER\nusing System.Text;\nvar n = 1;\n#else\nnonsense\n#endif\nreturn n;", 1)]
    [InlineData("return \"\"\"\n  a\n  b\n  \"\"\";", "a\nb")]
    public void Run_WhatAuthorsWrite_GivesItsValue(string body, object? expected) =>
        Assert.Equal(expected, Workbench.Run(bench.Compile(body)));

    [Theory]
    [InlineData("var n = 0; for (var i = 0; i < 9; i++) if (i % 2 == 0) continue; else n += i; return n;", 16)]
    [InlineData("switch (1) { case 1: goto case 2; case 2: goto default; default: goto end; } end: return 3;", 3)]
    [InlineData("var list = new List<int>(); Action<int> add = n => list.Add(n); "
        + "var twice = (int n) => n * 2; add(twice(2)); return list[0];", 4)]
    [InlineData("Func<int> no = () => throw new Exception(); int No() => throw new Exception(); "
        + "Func<int> one = delegate { return 1; }; return one();", 1)]
    [InlineData("int[] a = [1]; ref int At() => ref a[0]; At() = 7; return a[0];", 7)]
    [InlineData("System.Linq.Expressions.Expression<Func<int, int>> e = n => n + 1; return e.Body.ToString();", "(n + 1)")]
    [InlineData("return (from a in new[] { 1, 2 } from b in new[] { 10, 20 } orderby b select a * b).Sum();", 90)]
    [InlineData("int n; try { } finally { n = 5; } return n;", 5)]
    [InlineData("try { throw new Exception(\"x\"); } catch (Exception e) when (e.Message is \"y\" or \"z\") { return 1; } "
        + "catch { return 2; }", 2)]
    [InlineData("return (new A() + new A())[1]; class A { int n; public A() => N = 2; int N { get => n; set => n = value; } "
        + "public int this[int i] => N + i; public static A operator +(A a, A b) => new() { N = a.N + b.N }; }", 5)]
    [InlineData("return new A().Inner.N; class A { public B Inner { get; } = new() { N = 4 }; } struct B { public int N; }", 4)]
    [InlineData("return 2.Twice; static class E { extension(int n) { public int Twice => n * 2; } }", 4)]
    [InlineData("int F()\n{\n#pragma warning disable\nwhile (true)\n#nullable disable\nreturn 6;\n#nullable enable\n}\nreturn F();", 6)]
    [InlineData("Func<int, Func<int, int>> add = a=>b=>a+b;for(;;)for(;;)return add(1)(2);", 3)]
    [InlineData("int Depth(int n) => n == 0 ? 0 : 1 + Depth(n - 1); return Depth(1000);", 1000)]
    public void Run_WithChecksInjected_MeansTheSame(string body, object expected) =>
        Assert.Equal(expected, Workbench.Run(bench.Compile(body)));

    [Theory]
    [InlineData("var a = 1;\n  return b;", 2, 10, "CS0103")]
    [InlineData("using System.Text; while (true) nope();", 1, 33, "CS0103")]
    [InlineData("using Nowhere;\nreturn 1;", 1, 7, "CS0246")]
    [InlineData("return 1;\r\n\r\nclass A { int N => \"\"; }", 3, 20, "CS0029")]
    [InlineData("#if NEVER\nx\n#endif\nreturn y;", 4, 8, "CS0103")]
    [InlineData("if (true) {\nreturn 1;", 2, 10, "CS1513")]
    [InlineData("return 1;\n}", 2, 1, "CS1022")]
    [InlineData("\nSystem.Threading.Thread.Sleep(1);", 2, 18, "LN0001")]
    [InlineData("Action later = async () => { };", 1, 16, "LN0001")]
    [InlineData("return new[] { 1 }.AsParallel().Sum();", 1, 20, "LN0001")]
    [InlineData("class A { ~A() { } }", 1, 11, "LN0001")]
    [InlineData("Span<int> all = stackalloc int[100_000_000];", 1, 17, "LN0002")]
    public void Compile_Error_IsAtTheAuthorsLineAndColumn(string body, int line, int column, string id)
    {
        var first = Assert.Throws<CompileException>(() => bench.Compile(body)).Diagnostics[0];

        Assert.Equal((line, column, id), (first.Line, first.Column, first.Id));
    }

    [Theory]
    [InlineData("var a = 1;\nthrow new Exception();", 2)]
    [InlineData("int One() // why\n  =>\n  1\n  ;\nforeach (var n in new[] { One() })\n  _ = new[] { 0 }.Sum(zero =>\n    n / zero);", 7)]
    [InlineData("class A\n{\n  public int N =>\n    int.Parse(\"x\");\n}\nreturn new A().N;", 4)]
    public void LineOf_Exception_IsTheAuthorsLine(string body, int line)
    {
        var script = bench.Compile(body);

        Assert.Equal(line, script.LineOf(Assert.ThrowsAny<Exception>(() => Workbench.Run(script))));
    }

    [Fact]
    public void Compile_TooLongOrTooDeep_IsRefusedAndTheCompilerLives()
    {
        Assert.Equal("LN0003", Assert.Throws<CompileException>(() => bench.Compile(new string(' ', 100_001))).Diagnostics[0].Id);
        var nested = $"return {new string('(', 30_000)}1{new string(')', 30_000)};";
        Assert.Equal("LN0004", Assert.Throws<CompileException>(() => bench.Compile(nested)).Diagnostics[0].Id);
        Assert.Equal(8, Workbench.Run(bench.Compile("return 8;")));
    }

    [Fact]
    public void Compile_AnyJumbleOfCode_CompilesOrPointsInsideIt()
    {
        string[] pieces =
        [
            "return 1;", "{", "}", "\n", "\"", "/*", "//", "class A {}", "using System;", "\n#if X\n", "\n#endif\n", "while (true)",
            "x", ";", "int F() => F();", "try {} finally {}", "a: goto a;", "namespace N;", "墙", "\u2028", "public int P => 1;",
        ];
        var random = new Random(7);
        Assert.All(Enumerable.Range(0, 300).Select(size => string.Concat(random.GetItems(pieces, size % 7))), body =>
        {
            if (Record.Exception(() => bench.Compile(body)) is not { } error) return;
            var lines = body.Split('\n', '\u2028').Length;
            Assert.All(Assert.IsType<CompileException>(error).Diagnostics, found => Assert.InRange(found.Line, 1, lines));
        });
    }
}
