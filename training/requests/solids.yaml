# Model-written and model-labelled. A request with no study should be asked about.
- say: "CO/Pt(111), 2x2x3, atop vs fcc, Eads in eV, RPBE"
  study: 'method(functional="RPBE"); report(adsorption_energy(surface(crystal("Pt"), miller=(1, 1, 1), size=(2, 2, 3)), "CO", site=["top", "fcc"]), unit="eV")'
- say: "Our STM people keep seeing oxygen in the fourfold hollows of Ag(100) and asked me for a number. Could you get the adsorption energy of an O atom in that hollow, on a four-layer 2x2 slab with the lower two layers frozen? Cheers."
  study: 'report(adsorption_energy(surface(crystal("Ag"), miller=(1, 0, 0), size=(2, 2, 4), fixed_layers=2), "O", site="hollow"))'
- say: "How strongly does ammonia stick to the (111) face of copper when it sits directly over a Cu atom, nitrogen end first?"
  study: 'report(adsorption_energy(surface(crystal("Cu"), miller=(1, 1, 1)), "ammonia", site="top", down="N"))'
- say: "h adsorbtion on pd(111) fcc site, relative to 1/2 H2"
  study: 'report(adsorption_energy(surface(crystal("Pd"), miller=(1, 1, 1)), "H", site="fcc", half_molecule=True))'
- say: "Please to calculate adsorption energy of chlorine atom in every different site of Al(111), slab is having 3 layers."
  study: 'report(adsorption_energy(surface(crystal("Al"), miller=(1, 1, 1), layers=3), "Cl", site="all"))'
- say: "Screen H, N and O on the hcp hollow of Pt(111) for me. Adsorption energies, 4x4x1 k-points."
  study: 'method(kpoints=(4, 4, 1)); report(adsorption_energy(surface(crystal("Pt"), miller=(1, 1, 1)), ["H", "N", "O"], site="hcp"))'
- say: "With the molecule lying flat, what's water's adsorption energy on MgO(100) in kJ/mol?"
  study: 'report(adsorption_energy(surface(crystal("MgO"), miller=(1, 0, 0)), "water", down="flat"), unit="kJ/mol")'
- say: "I'm after the coinage-metal trend: on-top CO adsorption on Cu(111), Ag(111) and Au(111), all with PBE."
  study: 'method(functional="PBE"); report(adsorption_energy(surface(crystal(["Cu", "Ag", "Au"]), miller=(1, 1, 1)), "CO", site="top"))'
- say: "Skip the relaxation and just give me the adsorption energy for H held 1.1 Å above the bridge site of Cu(100)."
  study: 'report(adsorption_energy(surface(crystal("Cu"), miller=(1, 0, 0)), "H", site="bridge", height=1.1, relax=False))'
- say: "Does a sulphur atom prefer fcc or hcp on Au(111)? Show both adsorption energies, 2x2 cell, three layers thick."
  study: 'report(adsorption_energy(surface(crystal("Au"), miller=(1, 1, 1), size=(2, 2, 3)), "S", site=["fcc", "hcp"]))'
- say: "Eads table: CO and NO x top/bridge/hollow, Pd(100)"
  study: 'report(adsorption_energy(surface(crystal("Pd"), miller=(1, 0, 0)), ["CO", "NO"], site=["top", "bridge", "hollow"]))'
- say: "For a lecture on the CO puzzle it'd be lovely to show how much the functional matters, so run CO adsorption at the Cu(111) fcc site with LDA, PBE and revPBE."
  study: 'method(functional=["LDA", "PBE", "revPBE"]); report(adsorption_energy(surface(crystal("Cu"), miller=(1, 1, 1)), "CO", site="fcc"))'
- say: "Put a nitrogen atom on the Al(100) bridge site and optimize the structure; I only need the coordinates."
  study: 'report(relax(add_adsorbate(surface(crystal("Al"), miller=(1, 0, 0)), "N", site="bridge")))'
- say: "data/slab.xyz has a water sitting on magnesia. How tightly is it bound, at that geometry, in eV?"
  study: 'report(binding_energy(structure("data/slab.xyz")), unit="eV")'
- say: "hydroxyl on Ag(111), O pointing down, bridge. 3x3 surface cell, 3 layers, bottom one fixed, 14 A vacuum. adsorption energy pls"
  study: 'report(adsorption_energy(surface(crystal("Ag"), miller=(1, 1, 1), size=(3, 3, 3), fixed_layers=1, vacuum=14), "OH", site="bridge", down="O"))'
- say: "Try all the sites for atomic hydrogen on Al(100) and rank them by adsorption energy, most stable first."
  study: 'report(ranked(adsorption_energy(surface(crystal("Al"), miller=(1, 0, 0)), "H", site="all")))'
- say: "What's the adsorption energy on the bridge site of Pt(111)?"
- say: "gamma of Cu(111) in J/m2"
  study: ['report(surface_energy(crystal("Cu"), miller=(1, 1, 1)), unit="J/m^2")', 'report(surface_energy(surface(crystal("Cu"), miller=(1, 1, 1))), unit="J/m^2")']
- say: "I'm going to do a Wulff construction by hand later, so all I need from you are gold's surface energies for (111), (100) and (110). PBEsol, if you would."
  study: 'method(functional="PBEsol"); report(surface_energy(crystal("Au"), miller=[(1, 1, 1), (1, 0, 0), (1, 1, 0)]))'
- say: "Per unit area, what does it cost to create a (100) face on rock salt, NaCl?"
  study: ['report(surface_energy(crystal("NaCl"), miller=(1, 0, 0)))', 'report(surface_energy(crystal("NaCl", lattice="rocksalt"), miller=(1, 0, 0)))']
- say: "unrelaxed surface enrgy of MgO (100), 4 layers"
  study: 'report(surface_energy(crystal("MgO"), miller=(1, 0, 0), layers=4, relax=False))'
- say: "To see how thick the slab has to be, tabulate the Al(111) surface energy at 3, 5, 7 and 9 layers."
  study: 'report(surface_energy(crystal("Al"), miller=(1, 1, 1), layers=[3, 5, 7, 9]))'
- say: "Dear colleague, I would need energy of surface for platinum (100) with LDA functional and mesh of k-points 8x8x1. Thank you in advance."
  study: 'method(functional="LDA", kpoints=(8, 8, 1)); report(surface_energy(crystal("Pt"), miller=(1, 0, 0)))'
- say: "Pd versus Ag: (111) surface energies side by side, six layers each"
  study: 'report(surface_energy(crystal(["Pd", "Ag"]), miller=(1, 1, 1), layers=6))'
- say: "Basal plane of magnesium, (0001) - surface energy?"
  study: ['report(surface_energy(crystal("Mg"), miller=(0, 0, 1)))', 'report(surface_energy(crystal("Mg"), miller=(0, 0, 0, 1)))']
- say: "Out of sodium's (110), (100) and (111) facets, which has the lowest surface energy?"
  study: ['report(lowest(surface_energy(crystal("Na"), miller=[(1, 1, 0), (1, 0, 0), (1, 1, 1)])))', 'report(surface_energy(crystal("Na"), miller=[(1, 1, 0), (1, 0, 0), (1, 1, 1)]))']
- say: "A referee says PBE underestimates surface energies. Let's check on Ag(100) by running it with both PBE and AM05."
  study: 'method(functional=["PBE", "AM05"]); report(surface_energy(crystal("Ag"), miller=(1, 0, 0)))'
- say: "LiF(001) surf. energy, 1x1x6 slab, hgrid 0.35"
  study: 'method(hgrid=0.35); report(surface_energy(crystal("LiF"), miller=(0, 0, 1), size=(1, 1, 6)))'
- say: "Starting from copper at a = 3.63 Å, cut five layers along (110) and tell me the surface energy."
  study: 'report(surface_energy(crystal("Cu", lattice_constant=3.63), miller=(1, 1, 0), layers=5))'
- say: "Leave the atoms at their bulk-truncated positions: I want the surface energy of the ideal Si(111) termination."
  study: 'report(surface_energy(crystal("Si"), miller=(1, 1, 1), relax=False))'
- say: "excess energy per area of the aluminium (110) face, with 0.01 Ha smearing"
  study: 'method(smearing=0.01); report(surface_energy(crystal("Al"), miller=(1, 1, 0)))'
- say: "Both the surface energy and the work function for a 5-layer Pd(100) slab would be great."
  study: ['report(surface_energy(crystal("Pd"), miller=(1, 0, 0), layers=5)); report(work_function(surface(crystal("Pd"), miller=(1, 0, 0), layers=5)))', 'report(surface_energy(surface(crystal("Pd"), miller=(1, 0, 0), layers=5))); report(work_function(surface(crystal("Pd"), miller=(1, 0, 0), layers=5)))']
- say: "Surface energy of Cu(100) with the SCAN meta-GGA, six layers."
- say: "Au(111) workfunction"
  study: 'report(work_function(surface(crystal("Au"), miller=(1, 1, 1))))'
- say: "What's the least energy a photon needs to kick an electron out of a clean Ag(100) surface? In eV."
  study: 'report(work_function(surface(crystal("Ag"), miller=(1, 0, 0))), unit="eV")'
- say: "We measured Kelvin probe contrast between grains on a copper foil, and I'd like to compare it with calculated work functions for the (100), (110) and (111) orientations. Seven layers should do."
  study: 'report(work_function(surface(crystal("Cu"), miller=[(1, 0, 0), (1, 1, 0), (1, 1, 1)], layers=7)))'
- say: "relax a 6 layer Al(110) slab first then get its work funtion"
  study: ['report(work_function(surface(crystal("Al"), miller=(1, 1, 0), layers=6), relax=True))', 'report(work_function(relax(surface(crystal("Al"), miller=(1, 1, 0), layers=6))))']
- say: "Phi for Pt(111), 1x1x5, 20 Å vacuum, PBE, k 10x10x1"
  study: 'method(functional="PBE", kpoints=(10, 10, 1)); report(work_function(surface(crystal("Pt"), miller=(1, 1, 1), size=(1, 1, 5), vacuum=20)))'
- say: "How much is the work function of the sodium, face (110), in approximation LDA?"
  study: 'method(functional="LDA"); report(work_function(surface(crystal("Na"), miller=(1, 1, 0))))'
- say: "Quantum size oscillations are what I'm hunting for: work function of Al(111) films of 2, 3, 4, 5 and 6 layers."
  study: 'report(work_function(surface(crystal("Al"), miller=(1, 1, 1), layers=[2, 3, 4, 5, 6])))'
- say: "Where's the vacuum level relative to the Fermi energy in a graphene sheet?"
  study: 'report(work_function(crystal("graphene")))'
- say: "Drop a Na atom into the hollow of a 2x2x3 Cu(100) slab and report the work function of the covered surface, no optimisation."
  study: ['report(work_function(add_adsorbate(surface(crystal("Cu"), miller=(1, 0, 0), size=(2, 2, 3)), "Na", site="hollow")))', 'report(work_function(add_adsorbate(surface(crystal("Cu"), (1, 0, 0), (2, 2, 3)), "Na", site="hollow"), relax=False))']
- say: "Choosing a contact metal here. Order Pt, Pd, Au and Al by their (111) work function, highest first."
  study: 'report(ranked(work_function(surface(crystal(["Pt", "Pd", "Au", "Al"]), miller=(1, 1, 1))), descending=True))'
- say: "is 10 angstrom of vacuum enough? do the Pd(111) work function with 10, 15 and 20"
  study: 'report(work_function(surface(crystal("Pd"), miller=(1, 1, 1), vacuum=[10, 15, 20])))'
- say: "Take the slab in data/slab.xyz as is and compute its work function."
  study: 'report(work_function(structure("data/slab.xyz")))'
- say: "Work function of Ag(111) minus that of Ag(110), please."
  study: 'report(work_function(surface(crystal("Ag"), miller=(1, 1, 1))) - work_function(surface(crystal("Ag"), miller=(1, 1, 0))))'
- say: "For four layers of MgO(100), how far below vacuum does the top filled level lie?"
  study: 'report(work_function(surface(crystal("MgO"), miller=(1, 0, 0), layers=4)))'
- say: "PW91 vs RPBE on the work function of gold's (100) face"
  study: 'method(functional=["PW91", "RPBE"]); report(work_function(surface(crystal("Au"), miller=(1, 0, 0))))'
- say: "Need a work function for a five-layer (111) slab by this afternoon, thanks!"
- say: "Simulate a constant-current STM image of oxygen on Cu(110) at -0.5 V bias."
- say: "Ef(vac) Cu 2x2x2, eV"
  study: 'report(vacancy_energy(supercell(crystal("Cu"), size=(2, 2, 2))), unit="eV")'
- say: "I've been reading about colour centres and got curious: what's the formation energy of a neutral oxygen vacancy in a 2x2x2 MgO supercell? PBE is fine."
  study: 'method(functional="PBE"); report(vacancy_energy(supercell(crystal("MgO"), size=(2, 2, 2)), element="O"))'
- say: "What does it cost to take one atom off its site in a 2×2×2 block of silicon and return it to the bulk reservoir?"
  study: 'report(vacancy_energy(supercell(crystal("Si"), size=(2, 2, 2))))'
- say: "unrelaxed monovacancy formation energy in aluminum, 3x3x3 cells"
  study: 'report(vacancy_energy(supercell(crystal("Al"), size=(3, 3, 3)), relax=False))'
- say: "In GaAs supercell 2x2x2 I want compare the formation energy of Ga vacancy and of As vacancy."
  study: 'report(vacancy_energy(supercell(crystal("GaAs"), size=(2, 2, 2)), element=["Ga", "As"]))'
- say: "single vacnacy in 4x4 graphene, formation energy"
  study: 'report(vacancy_energy(supercell(crystal("graphene"), size=(4, 4, 1))))'
- say: "Knock a chlorine out of a 2x2x2 NaCl supercell, let the neighbours settle, and show me the resulting structure."
  study: 'report(relax(vacancy(supercell(crystal("NaCl"), size=(2, 2, 2)), element="Cl")))'
- say: "On a 2x2x3 slab of MgO(100), how expensive is it to form an O vacancy in the top layer?"
  study: 'report(vacancy_energy(surface(crystal("MgO"), miller=(1, 0, 0), size=(2, 2, 3)), element="O"))'
- say: "Positron annihilation gives us vacancy formation energies for silver and gold, and I'd like the DFT counterparts. Use 2x2x2 cells, PBEsol and a 4x4x4 mesh."
  study: 'method(functional="PBEsol", kpoints=(4, 4, 4)); report(vacancy_energy(supercell(crystal(["Ag", "Au"]), size=(2, 2, 2))))'
- say: "Finite-size check on the sodium vacancy formation energy in bcc Na: 2x2x2 and then 3x3x3."
  study: ['report(vacancy_energy(supercell(crystal("Na"), size=[(2, 2, 2), (3, 3, 3)])))', 'report(vacancy_energy(supercell(crystal("Na", lattice="bcc"), size=[(2, 2, 2), (3, 3, 3)])))']
- say: "V_F formation energy in LiF (2x2x1), kJ/mol"
  study: 'report(vacancy_energy(supercell(crystal("LiF"), size=(2, 2, 1)), element="F"), unit="kJ/mol")'
- say: "Just the total energy of a 2x1x1 diamond cell with one carbon missing, nothing relaxed."
  study: ['report(energy(vacancy(supercell(crystal("diamond"), size=(2, 1, 1)), element="C")))', 'report(energy(vacancy(supercell(crystal("diamond"), size=(2, 1, 1)))))']
- say: "Would LDA and PBE agree on platinum's vacancy formation energy? 2 by 2 by 2 supercell."
  study: 'method(functional=["LDA", "PBE"]); report(vacancy_energy(supercell(crystal("Pt"), size=(2, 2, 2))))'
- say: "Surface vacancy on Cu(111), 3x3 with three layers and the lowest one pinned: formation energy?"
  study: 'report(vacancy_energy(surface(crystal("Cu"), miller=(1, 1, 1), size=(3, 3, 3), fixed_layers=1)))'
- say: "hcp magnesium repeated 3x3x2, energy to form a vacancy, forces down to 0.001 Ha/bohr"
  study: ['method(force_tolerance=0.001); report(vacancy_energy(supercell(crystal("Mg"), size=(3, 3, 2))))', 'method(force_tolerance=0.001); report(vacancy_energy(supercell(crystal("Mg", lattice="hcp"), size=(3, 3, 2))))']
- say: "Oxygen vacancy formation energy in pure bulk copper, 2x2x2."
- say: "vacancy formation energy of bcc iron in a 3x3x3 cell"
- say: "Swap one Si for Ge in a 2x2x2 silicon supercell and tell me the substitution energy."
  study: ['report(substitution_energy(supercell(crystal("Si"), size=(2, 2, 2)), "Ge"))', 'report(substitution_energy(supercell(crystal("Si"), size=(2, 2, 2)), "Ge", element="Si"))']
- say: "We're modelling precipitation in 2xxx alloys and need the dilute heat of solution of substitutional Cu in aluminium. A 2x2x2 host will do, and eV please."
  study: 'report(substitution_energy(supercell(crystal("Al"), size=(2, 2, 2)), "Cu"), unit="eV")'
- say: "Ca_Mg in MgO 2x2x2, formation energy"
  study: 'report(substitution_energy(supercell(crystal("MgO"), size=(2, 2, 2)), "Ca", element="Mg"))'
- say: "Boron or nitrogen, which goes into a 3x3 graphene lattice more cheaply? List the two substitution energies."
  study: 'report(substitution_energy(supercell(crystal("graphene"), size=(3, 3, 1)), ["B", "N"]))'
- say: "how much energy to dope silcon with a substitutional P, 2x2x2 cell, dont relax"
  study: 'report(substitution_energy(supercell(crystal("Si"), size=(2, 2, 2)), "P", relax=False))'
- say: "Kindly compute energy for replacing one gallium by aluminium in GaAs, supercell 2x1x1, using LDA."
  study: 'method(functional="LDA"); report(substitution_energy(supercell(crystal("GaAs"), size=(2, 1, 1)), "Al", element="Ga"))'
- say: "Is it uphill or downhill to put a gold atom on a lattice site in silver? Take 2x2x2 cubic cells and 3x3x3 k-points."
  study: 'method(kpoints=(3, 3, 3)); report(substitution_energy(supercell(crystal("Ag"), size=(2, 2, 2)), "Au"))'
- say: "Optimised geometry around a potassium sitting on a sodium site in NaCl (2x2x2)"
  study: 'report(relax(substitute(supercell(crystal("NaCl"), size=(2, 2, 2)), "K", element="Na")))'
- say: "Single-atom alloy question: substitution energy for Pd in a Cu(111) slab, 3x3x3."
  study: 'report(substitution_energy(surface(crystal("Cu"), miller=(1, 1, 1), size=(3, 3, 3)), "Pd"))'
- say: "solute screening in Al 2x2x2: Mg, Si, Zn, Li. substitution energies, PBE"
  study: 'method(functional="PBE"); report(substitution_energy(supercell(crystal("Al"), size=(2, 2, 2)), ["Mg", "Si", "Zn", "Li"]))'
- say: "Replace a fluorine with chlorine in the LiF unit cell, then give me the forces before anything moves."
  study: 'report(forces(substitute(crystal("LiF"), "Cl", element="F")))'
- say: "The arsenic antisite, As on a Ga site, in 2x2x2 gallium arsenide: what's its formation energy?"
  study: 'report(substitution_energy(supercell(crystal("GaAs"), size=(2, 2, 2)), "As", element="Ga"))'
- say: "A student of mine wants the energy penalty for a silicon impurity replacing a carbon in diamond. Double the cell along each axis and use a 0.35 bohr grid."
  study: ['method(hgrid=0.35); report(substitution_energy(supercell(crystal("diamond"), size=(2, 2, 2)), "Si", element="C"))', 'method(hgrid=0.35); report(substitution_energy(supercell(crystal("diamond"), size=(2, 2, 2)), "Si"))']
- say: "total E of the Ge cubic cell with atom 3 turned into Sn"
  study: 'report(energy(substitute(crystal("Ge"), "Sn", atom=3)))'
- say: "Pt as a substitutional impurity in palladium, 2x2x1 repeat. Report the energy of substitution in kJ/mol."
  study: 'report(substitution_energy(supercell(crystal("Pd"), size=(2, 2, 1)), "Pt"), unit="kJ/mol")'
- say: "Dope a 2x2x2 silicon cell and tell me what it costs."
- say: "Relaxed substitution energy of Mg in Al, but no atom is allowed to be relaxed at any point."
- say: "vc-relax Mg, PBE"
  study: 'method(functional="PBE"); report(relax_cell(crystal("Mg")))'
- say: "Let the silicon cell and its atoms both move until the stress vanishes."
  study: 'report(relax_cell(crystal("Si")))'
- say: "My diamond-anvil run reached 30 GPa with MgO as the marker. Can you optimise the MgO cell at that pressure so I can compare?"
  study: 'report(relax_cell(crystal("MgO"), external_pressure=30))'
- say: "optimize a and c of magnesuim with a 9x9x6 k mesh"
  study: 'method(kpoints=(9, 9, 6)); report(relax_cell(crystal("Mg")))'
- say: "NaCl cell relaxation at 0, 2, 5 and 10 GPa"
  study: 'report(relax_cell(crystal("NaCl"), external_pressure=[0, 2, 5, 10]))'
- say: "I want make optimization of the cell of GaAs until stress is smaller than 0.02 GPa."
  study: 'report(relax_cell(crystal("GaAs"), stress_tolerance=0.02))'
- say: "Beginning from a deliberately bad guess of 4.3 Å, relax the aluminum unit cell."
  study: 'report(relax_cell(crystal("Al", lattice_constant=4.3)))'
- say: "Variable-cell optimisations for LiH and LiF, both with PBEsol, would round off my table nicely."
  study: 'method(functional="PBEsol"); report(relax_cell(crystal(["LiH", "LiF"])))'
- say: "What size does diamond's cell settle to under a hydrostatic load of 100 GPa?"
  study: 'report(relax_cell(crystal("diamond"), external_pressure=100))'
- say: "full lattice + ions opt, germanium, max 40 steps"
  study: 'method(max_steps=40); report(relax_cell(crystal("Ge")))'
- say: "Once you've relaxed the cell of diamond, compute the band gap on that structure."
  study: 'report(band_gap(relax_cell(crystal("diamond"))))'
- say: "Squeeze sodium metal to 50 kbar and relax its cell."
  study: ['report(relax_cell(crystal("Na"), external_pressure=5))', 'report(relax_cell(crystal("Na"), external_pressure="50 kbar"))']
- say: "Hi! Cell optimization for copper, once in LDA and once in PW91, smearing 0.005 Ha. No rush."
  study: 'method(functional=["LDA", "PW91"], smearing=0.005); report(relax_cell(crystal("Cu")))'
- say: "Put one Ge into the silicon unit cell and then relax everything, box lengths included."
  study: 'report(relax_cell(substitute(crystal("Si"), "Ge")))'
- say: "Relax the NaCl cell with PBE plus D3 dispersion."
- say: "Follow the thermal expansion coefficient of aluminium from 100 to 800 K."
- say: "Ge bandstructure pls"
  study: 'report(band_structure(crystal("Ge")))'
- say: "Plot E(k) for gallium arsenide along L-Γ-X."
  study: 'report(band_structure(crystal("GaAs"), path="LGX"))'
- say: "I'd love to show the undergrads the Dirac cone tomorrow, so could you do graphene's bands along Gamma-M-K-Gamma with 90 points?"
  study: 'report(band_structure(crystal("graphene"), path="GMKG", points=90))'
- say: "How do the electron energies disperse through the Brillouin zone in copper?"
  study: 'report(band_structure(crystal("Cu")))'
- say: "spaghetti plot, Al, LDA, 100 kpts on the path"
  study: 'method(functional="LDA"); report(band_structure(crystal("Al"), points=100))'
- say: "Is it possible you draw the diagram of bands for MgO with functional PBEsol?"
  study: 'method(functional="PBEsol"); report(band_structure(crystal("MgO")))'
- say: "band strucutre of bcc sodium, G H N G P"
  study: ['report(band_structure(crystal("Na"), path="GHNGP"))', 'report(band_structure(crystal("Na", lattice="bcc"), path="GHNGP"))']
- say: "Converge the density on an 8x8x8 mesh and then trace silicon's bands through W, L, Gamma, X."
  study: 'method(kpoints=(8, 8, 8)); report(band_structure(crystal("Si"), path="WLGX"))'
- say: "Our ARPES beamtime covers silver and gold; bulk band dispersions for the two would help with planning."
  study: 'report(band_structure(crystal(["Ag", "Au"])))'
- say: "At a = 3.57 Å, what do the bands of diamond look like?"
  study: 'report(band_structure(crystal("diamond", lattice_constant=3.57)))'
- say: "Bands and DOS for platinum"
  study: 'report(band_structure(crystal("Pt"))); report(density_of_states(crystal("Pt")))'
- say: "Only the Γ to X segment of the LiF band structure, 25 points."
  study: 'report(band_structure(crystal("LiF"), path="GX", points=25))'
- say: "Optimise magnesium's cell, and after that calculate its electronic band structure."
  study: 'report(band_structure(relax_cell(crystal("Mg"))))'
- say: "pd electronic bands, grid spacing 0.18 angstrom, pbe"
  study: 'method(functional="PBE", hgrid="0.18 angstrom"); report(band_structure(crystal("Pd")))'
- say: "Phonon dispersion of silicon along Γ-X-W-L, please."
- say: "G0W0 quasiparticle bands for GaAs"
- say: "Eg Si LDA"
  study: 'method(functional="LDA"); report(band_gap(crystal("Si")))'
- say: "Is GaAs direct or indirect in PBE, and how wide is the gap?"
  study: 'method(functional="PBE"); report(band_gap(crystal("GaAs")))'
- say: "How far is it in energy from the valence band maximum to the conduction band minimum in magnesium oxide?"
  study: 'report(band_gap(crystal("MgO")))'
- say: "I know Kohn-Sham will undershoot badly, but for the trend down group IV I'd still like band gaps of diamond, silicon and germanium, in eV."
  study: 'report(band_gap(crystal(["diamond", "Si", "Ge"])), unit="eV")'
- say: "lithium hydride bandgap w/ 6x6x6 kpionts"
  study: 'method(kpoints=(6, 6, 6)); report(band_gap(crystal("LiH")))'
- say: "Which is the width of forbidden band of the sodium chloride crystal?"
  study: 'report(band_gap(crystal("NaCl")))'
- say: "Compare LDA, PBE and BLYP for the gap of solid LiF."
  study: 'method(functional=["LDA", "PBE", "BLYP"]); report(band_gap(crystal("LiF")))'
- say: "Silicon's conduction minimum lies between Γ and X, so search for the gap on just that line with 80 points."
  study: 'report(band_gap(crystal("Si"), path="GX", points=80))'
- say: "Does germanium come out metallic in PBEsol, or is there a band gap left?"
  study: 'method(functional="PBEsol"); report(band_gap(crystal("Ge")))'
- say: "GaAs gap at a = 5.55, 5.65, 5.75 Å"
  study: ['report(band_gap(crystal("GaAs", lattice_constant=[5.55, 5.65, 5.75])))', 'report(band_gap(set_lattice_constant(crystal("GaAs"), [5.55, 5.65, 5.75])))']
- say: "Among crystalline MgO, NaCl and LiF, pick out the one with the largest band gap."
  study: 'report(highest(band_gap(crystal(["MgO", "NaCl", "LiF"]))))'
- say: "After relaxing the MgO cell under 20 GPa, what band gap do you get?"
  study: 'report(band_gap(relax_cell(crystal("MgO"), external_pressure=20)))'
- say: "Sanity check for my setup: confirm that graphene's band gap is zero."
  study: 'report(band_gap(crystal("graphene")))'
- say: "Experiment has 1.17 eV for the silicon band gap. Give me the PBE value minus that."
  study: 'method(functional="PBE"); report(band_gap(crystal("Si")) - quantity(1.17, "eV"))'
- say: "diamond, fundamental gap, Krack pseudos, hgrid 0.3"
  study: 'method(pseudopotential="krack", hgrid=0.3); report(band_gap(crystal("diamond")))'
- say: "Since GGA closes it, use HSE06 for the germanium gap."
- say: "band gap of bulk MgO with PBE0"
- say: "DOS of fcc Pd"
  study: ['report(density_of_states(crystal("Pd")))', 'report(density_of_states(crystal("Pd", lattice="fcc")))']
- say: "Show me how many electronic states there are at each energy in bulk silicon."
  study: 'report(density_of_states(crystal("Si")))'
- say: "To overlay on our valence-band XPS of gold I need a density of states broadened by 0.4 eV. Thanks a lot!"
  study: 'report(density_of_states(crystal("Au"), broadening=0.4))'
- say: "copper densty of states, 12x12x12 k grid"
  study: 'method(kpoints=(12, 12, 12)); report(density_of_states(crystal("Cu")))'
- say: "For the slab Pt(111) of four layers, please make the density of states."
  study: 'report(density_of_states(surface(crystal("Pt"), miller=(1, 1, 1), layers=4)))'
- say: "Are there in-gap levels when a 2x2x2 MgO supercell loses an oxygen? Plot the DOS of the defective cell."
  study: 'report(density_of_states(vacancy(supercell(crystal("MgO"), size=(2, 2, 2)), element="O")))'
- say: "graphene DOS, sigma 0.05 eV, k 24x24x1"
  study: 'method(kpoints=(24, 24, 1)); report(density_of_states(crystal("graphene"), broadening=0.05))'
- say: "Free-electron-like metals for my course notes: densities of states of Na, Mg and Al in the local density approximation."
  study: 'method(functional="LDA"); report(density_of_states(crystal(["Na", "Mg", "Al"])))'
- say: "I can't decide on the Gaussian width, so do the GaAs DOS with 0.05, 0.15 and 0.3 eV."
  study: 'report(density_of_states(crystal("GaAs"), broadening=[0.05, 0.15, 0.3]))'
- say: "Electronic DOS for the system stored in data/slab.xyz?"
  study: 'report(density_of_states(structure("data/slab.xyz")))'
- say: "With one boron substituted into 2x2x2 diamond, what does the density of states look like?"
  study: 'report(density_of_states(substitute(supercell(crystal("diamond"), size=(2, 2, 2)), "B")))'
- say: "g(E) of bulk silver, 200 meV broadening, PBE"
  study: ['method(functional="PBE"); report(density_of_states(crystal("Ag"), broadening=0.2))', 'method(functional="PBE"); report(density_of_states(crystal("Ag"), broadening="200 meV"))']
- say: "Give NaCl's band gap along with its density of states."
  study: 'report(band_gap(crystal("NaCl"))); report(density_of_states(crystal("NaCl")))'
- say: "Place CO atop on a 2x2x3 Cu(100) slab; I'm interested in the total DOS of the combined system, unrelaxed."
  study: 'report(density_of_states(add_adsorbate(surface(crystal("Cu"), miller=(1, 0, 0), size=(2, 2, 3)), "CO", site="top")))'
- say: "can you plot the density of states with 0.2 eV broadening"
- say: "The frequency-dependent dielectric function of silicon, excitons included, is what I need for the ellipsometry fit."
- say: "Nickel DOS, bulk fcc"
- say: "EOS Cu PBE"
  study: 'method(functional="PBE"); report(equation_of_state(crystal("Cu")))'
- say: "How hard is diamond to compress uniformly? I'd like the modulus in GPa."
  study: ['report(pick(equation_of_state(crystal("diamond")), "bulk modulus"), unit="GPa")', 'report(equation_of_state(crystal("diamond")), unit="GPa")']
- say: "Fit a Birch-Murnaghan curve for MgO using lattice parameters 4.10, 4.15, 4.20, 4.25, 4.30 and 4.35 Å."
  study: ['report(equation_of_state(crystal("MgO"), lattice_constants=[4.10, 4.15, 4.20, 4.25, 4.30, 4.35]))', 'report(birch_murnaghan(energy(crystal("MgO", lattice_constant=[4.10, 4.15, 4.20, 4.25, 4.30, 4.35]))))']
- say: "Gold is our pressure standard at the synchrotron, and I'm wondering how well DFT does for it. Would you run its equation of state with LDA and with PBEsol?"
  study: 'method(functional=["LDA", "PBEsol"]); report(equation_of_state(crystal("Au")))'
- say: "bulk modulous of germanium"
  study: ['report(pick(equation_of_state(crystal("Ge")), "bulk modulus"))', 'report(equation_of_state(crystal("Ge")))']
- say: "E-V curve and fit for aluminium, linear strains -4, -2, 0, 2, 4 %"
  study: 'report(equation_of_state(crystal("Al"), strains=[-4, -2, 0, 2, 4]))'
- say: "I am needing the state equation of crystal LiH with 6x6x6 points k."
  study: 'method(kpoints=(6, 6, 6)); report(equation_of_state(crystal("LiH")))'
- say: "V0, B0 and B0' for platinum"
  study: 'report(equation_of_state(crystal("Pt")))'
- say: "Letting the ions relax at every volume, work out the equation of state of magnesium."
  study: 'report(equation_of_state(crystal("Mg"), relax=True))'
- say: "Which is stiffer under hydrostatic pressure, LiF or NaCl? Give both bulk moduli."
  study: ['report(pick(equation_of_state(crystal(["LiF", "NaCl"])), "bulk modulus"))', 'report(equation_of_state(crystal(["LiF", "NaCl"])))']
- say: "Sodium in the bcc and fcc structures: an equation of state for each."
  study: 'report(equation_of_state(crystal("Na", lattice=["bcc", "fcc"])))'
- say: "For a delta-test style benchmark, get silicon's energy-volume fit with PBE, hgrid 0.3 and an 8x8x8 Monkhorst-Pack grid."
  study: 'method(functional="PBE", hgrid=0.3, kpoints=(8, 8, 8)); report(equation_of_state(crystal("Si")))'
- say: "silver eos, a from 4.0 to 4.2 A in steps of 0.05"
  study: 'report(equation_of_state(crystal("Ag"), lattice_constants=[4.0, 4.05, 4.1, 4.15, 4.2]))'
- say: "Vary the volume of GaAs and fit the energies so that I get the equilibrium size and the compressibility's inverse."
  study: 'report(equation_of_state(crystal("GaAs")))'
- say: "Palladium, Wu-Cohen functional, 0.01 hartree smearing, Birch–Murnaghan parameters."
  study: 'method(functional="WC", smearing=0.01); report(equation_of_state(crystal("Pd")))'
- say: "C11, C12 and C44 of copper, in GPa"
- say: "Fit silicon's equation of state from just the one lattice constant, 5.43 Å, and don't compute any others."
- say: "a0 of Ag?"
  study: 'report(lattice_constant(crystal("Ag")))'
- say: "Before I build any slabs I should really know the theoretical lattice parameter of platinum with RPBE. Could you find it for me?"
  study: 'method(functional="RPBE"); report(lattice_constant(crystal("Pt")))'
- say: "At which cube edge is the energy of crystalline LiF lowest?"
  study: 'report(lattice_constant(crystal("LiF")))'
- say: "silicon lattice constnat in bohr"
  study: 'report(lattice_constant(crystal("Si")), unit="bohr")'
- say: "LDA overbinds and PBE underbinds, they say. Demonstrate with the lattice constant of aluminum, and add PBEsol as a third."
  study: 'method(functional=["LDA", "PBE", "PBEsol"]); report(lattice_constant(crystal("Al")))'
- say: "Please find to me the equilibrium parameter of lattice for GaAs, trying 5.5, 5.6, 5.7, 5.8 and 5.9 angstrom."
  study: 'report(lattice_constant(crystal("GaAs"), lattice_constants=[5.5, 5.6, 5.7, 5.8, 5.9]))'
- say: "eq. lattice constants: Cu, Pd, Au; k 10x10x10"
  study: 'method(kpoints=(10, 10, 10)); report(lattice_constant(crystal(["Cu", "Pd", "Au"])))'
- say: "By how much does germanium's calculated lattice constant exceed silicon's? It's for a mismatch estimate."
  study: 'report(lattice_constant(crystal("Ge")) - lattice_constant(crystal("Si")))'
- say: "Suppose NaCl took the caesium chloride structure. What lattice constant would it have?"
  study: 'report(lattice_constant(crystal("NaCl", lattice="caesiumchloride")))'
- say: "Determine diamond's lattice parameter from strains of -2, -1, 0, 1 and 2 percent."
  study: 'report(lattice_constant(crystal("diamond"), strains=[-2, -1, 0, 1, 2]))'
- say: "Use the computed equilibrium lattice constant rather than the tabulated one, and get the band gap of LiH there."
  study: ['report(band_gap(crystal("LiH", a=lattice_constant(crystal("LiH")))))', 'report(band_gap(set_lattice_constant(crystal("LiH"), lattice_constant(crystal("LiH")))))']
- say: "XRD says 4.212 Å for MgO. What's the AM05 lattice constant less that figure?"
  study: 'method(functional="AM05"); report(lattice_constant(crystal("MgO")) - quantity(4.212, "angstrom"))'
- say: "does the grid matter for sodium's lattice parameter? try hgrid 0.5, 0.4, 0.3"
  study: 'method(hgrid=[0.5, 0.4, 0.3]); report(lattice_constant(crystal("Na")))'
- say: "Hypothetical bcc copper: predicted cell edge, in picometres."
  study: 'report(lattice_constant(crystal("Cu", lattice="bcc")), unit="pm")'
- say: "Hartree-Fock lattice constant of solid LiH"
- say: "What lattice parameter does PBE give for my alloy?"
- say: "Stretch silicon by 2% in all directions and give me the band gap."
  study: 'report(band_gap(strained(crystal("Si"), strain=2)))'
- say: "Cu total energy vs isotropic strain: -3, -1.5, 0, 1.5, 3 %"
  study: 'report(energy(strained(crystal("Cu"), strain=[-3, -1.5, 0, 1.5, 3])))'
- say: "I'm trying to extract a hydrostatic deformation potential for GaAs and will do the slope myself. I just need the gap with the lattice strained by -1, 0 and +1 percent."
  study: 'report(band_gap(strained(crystal("GaAs"), strain=[-1, 0, 1])))'
- say: "graphene bands under 5% biaxial tenison"
  study: 'report(band_structure(strained(crystal("graphene"), strain=5)))'
- say: "When every edge of the MgO cell is shortened by 3 percent, what's the total energy?"
  study: 'report(energy(strained(crystal("MgO"), strain=-3)))'
- say: "Make please the DOS of palladium with lattice expanded of 4%."
  study: 'report(density_of_states(strained(crystal("Pd"), strain=4)))'
- say: "Energy of aluminium dilated by 1% in each length, minus that of the unstrained crystal, in meV."
  study: 'report(energy(strained(crystal("Al"), strain=1)) - energy(crystal("Al")), unit="meV")'
- say: "Take a four-layer Pt(111) slab, compress it in-plane by 2%, and see what the work function is."
  study: 'report(work_function(strained(surface(crystal("Pt"), miller=(1, 1, 1), layers=4), strain=-2)))'
- say: "Ge, +1.5% hydrostatic strain, band structure along L-G-X, LDA"
  study: 'method(functional="LDA"); report(band_structure(strained(crystal("Ge"), strain=1.5), path="LGX"))'
- say: "Rescale the gold cell so its edge is 4.00, 4.10 and 4.20 Å and print the energy each time."
  study: ['report(energy(set_lattice_constant(crystal("Au"), [4.0, 4.1, 4.2])))', 'report(energy(crystal("Au", lattice_constant=[4.0, 4.1, 4.2])))']
- say: "Strain engineering is all the rage in catalysis, so: CO on top of Cu(111), with the slab at -2, 0 and +2 % strain. Adsorption energies, please."
  study: 'report(adsorption_energy(strained(surface(crystal("Cu"), miller=(1, 1, 1)), strain=[-2, 0, 2]), "CO", site="top"))'
- say: "vacancy formation energy in a 2x2x2 Ag supercell thats been uniformly stretched 1%"
  study: ['report(vacancy_energy(strained(supercell(crystal("Ag"), size=(2, 2, 2)), strain=1)))', 'report(vacancy_energy(supercell(strained(crystal("Ag"), strain=1), size=(2, 2, 2))))']
- say: "Under uniform linear compressions of 2, 4 and 6 percent, how does diamond's gap evolve?"
  study: 'report(band_gap(strained(crystal("diamond"), strain=[-2, -4, -6])))'
- say: "No calculation needed, only the coordinates of LiF with its cell lengths enlarged by half a percent."
  study: 'report(strained(crystal("LiF"), strain=0.5))'
- say: "Apply some strain to germanium and see what happens."
- say: "Compress the silicon lattice by 120% and report the energy."
- say: "Piezoelectric tensor of GaAs would be handy for our SAW device."
- say: "Si 2x2x2 supercell, single point"
  study: 'report(energy(supercell(crystal("Si"), size=(2, 2, 2))))'
- say: "Build me a 3x3x3 block of copper; I'll feed the coordinates to another code."
  study: 'report(supercell(crystal("Cu"), size=(3, 3, 3)))'
- say: "How many atoms are there in a 3x2x2 repeat of GaAs?"
  study: 'report(measure(supercell(crystal("GaAs"), size=(3, 2, 2)), measures=("atom_count",)))'
- say: "Double the MgO cell along x only and compute the total energy in eV."
  study: 'report(energy(supercell(crystal("MgO"), size=(2, 1, 1))), unit="eV")'
- say: "gamma point only energy for a 2x2x2 diamond supercel"
  study: 'method(kpoints=(1, 1, 1)); report(energy(supercell(crystal("diamond"), size=(2, 2, 2))))'
- say: "As a size-consistency test before the defect work, I'd like aluminium's energy in 1x1x1, 2x1x1 and 2x2x1 cells."
  study: 'report(energy(supercell(crystal("Al"), size=[(1, 1, 1), (2, 1, 1), (2, 2, 1)])))'
- say: "The forces in supercell 2x2x1 of NaCl, they are zero? Please verify."
  study: 'report(forces(supercell(crystal("NaCl"), size=(2, 2, 1))))'
- say: "5x5 graphene sheet, PBE total energy"
  study: 'method(functional="PBE"); report(energy(supercell(crystal("graphene"), size=(5, 5, 1))))'
- say: "Tile lithium hydride twice in each direction, then relax the atoms in the fixed box."
  study: 'report(relax(supercell(crystal("LiH"), size=(2, 2, 2))))'
- say: "Three germanium unit cells stacked along z: density of states."
  study: 'report(density_of_states(supercell(crystal("Ge"), size=(1, 1, 3))))'
- say: "I have to estimate memory for a cluster allocation. Count the valence electrons in 4x4x4 gold."
  study: 'report(measure(supercell(crystal("Au"), size=(4, 4, 4)), measures=("valence_electron_count",)))'
- say: "With a = 4.03 Å, replicate LiF 2 by 2 by 2 and evaluate the energy on a 2x2x2 k-mesh."
  study: 'method(kpoints=(2, 2, 2)); report(energy(supercell(crystal("LiF", lattice_constant=4.03), size=(2, 2, 2))))'
- say: "What's the energy of the 32-atom cubic supercell of silver?"
  study: 'report(energy(supercell(crystal("Ag"), size=(2, 2, 2))))'
- say: "Mg 2x2x2, LDA, electron density as a cube file for VESTA"
  study: 'method(functional="LDA"); report(density_cube(supercell(crystal("Mg"), size=(2, 2, 2))))'
- say: "Make a 2x0x2 supercell of aluminium and get its energy."
- say: "Set up a 3x3x3 supercell and run it."
- say: "k-conv Al: 4x4x4, 6x6x6, 8x8x8, 10x10x10, energy to 1 mHa"
  study: 'report(converge(energy(crystal("Al"), kpoints=[(4, 4, 4), (6, 6, 6), (8, 8, 8), (10, 10, 10)]), tolerance="1 mHa"))'
- say: "Tabulate silicon's total energy on 2x2x2, 3x3x3, 4x4x4 and 6x6x6 k-meshes."
  study: 'method(kpoints=[(2, 2, 2), (3, 3, 3), (4, 4, 4), (6, 6, 6)]); report(energy(crystal("Si")))'
- say: "My supervisor doesn't trust my Brillouin zone sampling for copper. Step through 6, 8, 10 and 12 k-points per direction and stop when the energy changes by under 5 meV."
  study: 'report(converge(energy(crystal("Cu"), kpoints=[(6, 6, 6), (8, 8, 8), (10, 10, 10), (12, 12, 12)]), tolerance="5 meV"))'
- say: "how sensitve is the GaAs band gap to the kmesh? 2x2x2 vs 4x4x4 vs 6x6x6"
  study: 'method(kpoints=[(2, 2, 2), (4, 4, 4), (6, 6, 6)]); report(band_gap(crystal("GaAs")))'
- say: "Converge the work function of 4-layer Ag(111) to 0.02 eV over the meshes 4x4x1, 6x6x1, 8x8x1 and 12x12x1."
  study: 'report(converge(work_function(surface(crystal("Ag"), miller=(1, 1, 1), layers=4), kpoints=[(4, 4, 1), (6, 6, 1), (8, 8, 1), (12, 12, 1)]), tolerance="0.02 eV"))'
- say: "I would like see the lattice constant of palladium in function of k-grid 4x4x4, 8x8x8, 12x12x12."
  study: 'method(kpoints=[(4, 4, 4), (8, 8, 8), (12, 12, 12)]); report(lattice_constant(crystal("Pd")))'
- say: "Which of 2³, 3³, 4³ and 5³ k-points is the cheapest that gets MgO's energy stable within 0.0001 Ha?"
  study: 'report(converge(energy(crystal("MgO"), kpoints=[(2, 2, 2), (3, 3, 3), (4, 4, 4), (5, 5, 5)]), tolerance=0.0001))'
- say: "graphene E at k = 6x6x1, 9x9x1, 12x12x1, 15x15x1"
  study: 'method(kpoints=[(6, 6, 1), (9, 9, 1), (12, 12, 1), (15, 15, 1)]); report(energy(crystal("graphene")))'
- say: "Keeping the smearing at 0.01 Ha, list the energy of sodium metal for 6x6x6, 10x10x10 and 14x14x14 sampling."
  study: 'method(smearing=0.01, kpoints=[(6, 6, 6), (10, 10, 10), (14, 14, 14)]); report(energy(crystal("Na")))'
- say: "Is Γ alone good enough for the vacancy formation energy in 2x2x2 silicon? Set it against a 2x2x2 k-mesh."
  study: 'method(kpoints=[(1, 1, 1), (2, 2, 2)]); report(vacancy_energy(supercell(crystal("Si"), size=(2, 2, 2))))'
- say: "For the SI we need a k-point test of the Al(100) surface energy; please use 6x6x1, 10x10x1 and 14x14x1."
  study: 'method(kpoints=[(6, 6, 1), (10, 10, 1), (14, 14, 1)]); report(surface_energy(crystal("Al"), miller=(1, 0, 0)))'
- say: "Densify the reciprocal-space grid for diamond (3x3x3, 5x5x5, 7x7x7, 9x9x9) until the LDA energy moves less than 2 meV."
  study: 'method(functional="LDA"); report(converge(energy(crystal("diamond"), kpoints=[(3, 3, 3), (5, 5, 5), (7, 7, 7), (9, 9, 9)]), tolerance="2 meV"))'
- say: "H in the Pt(111) fcc hollow, 2x2x3 slab: adsorption energy with 3x3x1 and again with 5x5x1 k-points"
  study: 'method(kpoints=[(3, 3, 1), (5, 5, 1)]); report(adsorption_energy(surface(crystal("Pt"), miller=(1, 1, 1), size=(2, 2, 3)), "H", site="fcc"))'
- say: "Bulk gold, energy on a 12x12x12 mesh minus the energy on 8x8x8, so I know my sampling error."
  study: 'report(energy(crystal("Au"), kpoints=(12, 12, 12)) - energy(crystal("Au"), kpoints=(8, 8, 8)))'
- say: "mg hcp k point convergance, 6x6x4 / 9x9x6 / 12x12x8, total energy, tol 0.5 mHa"
  study: ['report(converge(energy(crystal("Mg"), kpoints=[(6, 6, 4), (9, 9, 6), (12, 12, 8)]), tolerance="0.5 mHa"))', 'report(converge(energy(crystal("Mg", lattice="hcp"), kpoints=[(6, 6, 4), (9, 9, 6), (12, 12, 8)]), tolerance="0.5 mHa"))']
- say: "One gamma-only calculation of bulk copper, and it has to use an 8x8x8 k-mesh."
- say: "converge the k-points to 1 meV"
- say: "B3LYP adsorption energy for CO on the MgO(100) slab"
- say: "Freeze the bottom five layers of a three-layer Au(111) slab and relax the rest."
- say: "Any chance of the lattice thermal conductivity of diamond at room temperature?"
- say: "What superconducting Tc does electron-phonon coupling give for aluminium?"
- say: "surface energy of silver (000)"
- say: "I'd like the Seebeck coefficient and carrier mobility of n-doped silicon for a thermoelectrics proposal."
- say: "DFT+U gap of NiO, U = 6 eV"
- say: "Gas-phase reference for my adsorption runs: the optimised bond length of CO with RPBE."
  study: 'method(functional="RPBE"); report(relax(molecule("CO")))'
- say: "O2 triplet energy, PBE, eV"
  study: 'method(functional="PBE"); report(energy(molecule("O2", multiplicity=3)), unit="eV")'
- say: "To compare with our HREELS peaks I need the vibrational frequencies of free ammonia."
  study: 'report(frequencies(molecule("ammonia")))'
- say: "How polar is an isolated methanol molecule, in debye?"
  study: 'report(dipole(molecule("methanol")), unit="Debye")'
- say: "zpe of H2 in ev"
  study: 'report(zero_point_energy(molecule("H2")), unit="eV")'
- say: "Energy to pull N2 apart into its atoms, geometry optimised first, in kJ/mol"
  study: 'report(atomization_energy(molecule("N2"), relax=True), unit="kJ/mol")'
- say: "For microkinetic model I need the entropy of CO2 gas at 600 K."
  study: 'report(entropy(molecule("CO2"), temperature=600))'
- say: "Benzene's going onto gold next month; for level alignment, what's its HOMO-LUMO gap in vacuum?"
  study: 'report(gap(molecule("benzene")))'
- say: "ΔG for CO + H2O -> CO2 + H2 at 500 K"
  study: 'report(reaction_gibbs_energy(["CO", "water"], ["CO2", "H2"], temperature=500))'
- say: "Read water.xyz and print the force on each atom."
  study: 'report(forces(structure("water.xyz")))'
- say: "How much energy does it take to strip an electron from ethylene with the nuclei frozen?"
  study: 'report(ionisation_energy(molecule("ethylene")))'
- say: "adiabatic EA, hydroxyl radical, B3LYP"
  study: 'method(functional="B3LYP"); report(electron_affinity(molecule("OH"), relax=True))'
- say: "The hydrogen bond in \"my dimer.xyz\": binding energy with PBE-D3, kcal/mol."
  study: 'method(functional="PBE", dispersion="d3"); report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")'
- say: "We suspect formic acid in the chamber background. Could you simulate its infrared spectrum with 15 cm-1 wide lines?"
  study: 'report(ir_spectrum(molecule("formic acid"), line_width=15))'
- say: "cube files of the CO homo and lumo, its for a Blyholder figure"
  study: 'report(orbital_cube(molecule("CO"), orbital=["HOMO", "LUMO"]))'
- say: "Static polarizability of a xenon atom?"
  study: 'report(polarizability(molecule("Xe")))'
- say: "Methane activation is my whole thesis, so start me off with its C-H bond dissociation enthalpy."
  study: 'report(bond_dissociation_enthalpy(molecule("methane"), elements="C-H"))'
- say: "What barrier does NH3 cross when it flips like an umbrella? meV, please."
  study: 'report(inversion_barrier(molecule("NH3")), unit="meV")'
- say: "Scan H2 at 0.6, 0.7, 0.8, 0.9 and 1.0 Å and list the energies."
  study: 'report(energy(set_distance(molecule("H2"), [0.6, 0.7, 0.8, 0.9, 1.0])))'
- say: "Please, which are the frequencies of vibration of heavy water D2O?"
  study: ['report(frequencies(set_isotope(molecule("water"), "D", every=True)))', 'report(frequencies(molecule("D2O")))']
- say: "singlet-triplet splitting of CH2"
  study: ['report(spin_gap(molecule("CH2")))', 'report(spin_gap(molecule("CH2"), multiplicities=(1, 3)))']
- say: "Heat released by Haber-Bosch, N2 + 3 H2 → 2 NH3, as an enthalpy at 700 K."
  study: ['report(reaction_enthalpy(["N2", "H2"], ["NH3"], temperature=700))', 'report(reaction_enthalpy(["N2", "H2"], ["NH3"], coefficients=[1, 3, 2], temperature=700))']
- say: "Going from vacuum into implicit water, how much is acetone stabilised?"
  study: 'method(solvent="water"); report(solvation_energy(molecule("acetone")))'
- say: "mulliken charges formaldehide"
  study: 'report(atomic_charges(molecule("formaldehyde")))'
- say: "I'm a slab person and out of my depth here: how high is the barrier for twisting ethane about its C-C bond?"
  study: ['report(rotation_barrier(molecule("ethane"), elements="C-C"))', 'report(rotation_barrier(molecule("ethane")))']
- say: "Optimize SO2 with PBE0 and then give its dipole moment."
  study: 'method(functional="PBE0"); report(dipole(relax(molecule("SO2"))))'
- say: "PA of pyridine, kJ/mol"
  study: 'report(proton_affinity(molecule("pyridine")), unit="kJ/mol")'
- say: "Our UPS reference is gas-phase nitrogen, so I'd appreciate the Kohn-Sham eigenvalues of N2."
  study: 'report(orbital_energies(molecule("N2")))'
- say: "Run 200 fs of MD on one water molecule at 400 K."
  study: 'report(molecular_dynamics(molecule("water"), temperature=400, duration=200))'
- say: "Cp of methane gas at 300, 500 and 900 K"
  study: 'report(heat_capacity(molecule("methane"), temperature=[300, 500, 900]))'
- say: "Where does the unpaired electron live in NO? Write out the spin density."
  study: 'report(density_cube(molecule("NO"), spin_density=True))'
- say: "Find the minimum energy path from HCN to HNC with seven images."
  study: 'report(neb(molecule("HCN"), molecule("HNC"), images=7))'
- say: "Standard heat of formation for gaseous ethanol, BLYP"
  study: 'method(functional="BLYP"); report(formation_enthalpy(molecule("ethanol")))'
- say: "To get the oxygen chemical potential for a surface phase diagram I need G of O2 at 800 K and 0.2 bar."
  study: 'report(gibbs_energy(molecule("O2"), temperature=800, pressure=0.2))'
- say: "what shape does the CO2 anion relax to"
  study: 'report(relax(molecule("CO2", charge=-1)))'
- say: "Tighten the grid for CO through 0.5, 0.4, 0.3 and 0.25 bohr until the energy is good to 1 mHa."
  study: 'report(converge(energy(molecule("CO"), hgrid=[0.5, 0.4, 0.3, 0.25]), tolerance="1 mHa"))'
- say: "Dipoles of HF, HCl and H2S would make a nice little table."
  study: 'report(dipole(molecule(["HF", "HCl", "H2S"])))'
- say: "Butane conformers, with their populations at 150 K"
  study: 'report(conformer_ranking(molecule("butane"), temperature=150))'
- say: "How acidic is acetic acid in the gas phase?"
  study: 'report(gas_phase_acidity(molecule("acetic acid")))'
- say: "Here's a SMILES, CC#N. I want the energy of its highest filled orbital."
  study: 'report(homo(smiles("CC#N")))'
- say: "Electronic reaction energy for hydrogenating acetylene to ethylene with H2, every species optimised, in eV."
  study: 'report(reaction_energy(["acetylene", "H2"], ["ethylene"], relax=True), unit="eV")'
- say: "An electrostatic potential map of ammonia would help me interpret some AFM images; a cube file is ideal."
  study: 'report(potential_cube(molecule("ammonia")))'
- say: "bend water to 95, 105 and 115 degrees, energy at each"
  study: 'report(energy(set_angle(molecule("water"), [95, 105, 115])))'
- say: "Ionization potentials of the free Na and K atoms, LDA."
  study: 'method(functional="LDA"); report(ionisation_energy(molecule(["Na", "K"])))'
- say: "Two benzenes stacked 3.4, 3.8 and 4.2 Å apart: interaction energy with PBE and D2."
  study: 'method(functional="PBE", dispersion="d2"); report(binding_energy(dimer(molecule("benzene"), distance=[3.4, 3.8, 4.2])))'
- say: "Which modes of CO2 absorb in the infrared, and how strongly?"
  study: 'report(ir_intensities(molecule("CO2")))'
- say: "De of the O-O bond in hydrogen peroxide"
  study: 'report(bond_dissociation_energy(molecule("hydrogen peroxide"), elements="O-O"))'
- say: "Silane is our CVD precursor. Mind relaxing it on a 0.35 bohr grid?"
  study: 'method(hgrid=0.35); report(relax(molecule("silane")))'
- say: "I search the energy of lowest empty orbital of the molecule ozone."
  study: 'report(lumo(molecule("ozone")))'
- say: "Without running anything, read off the bond lengths and angles in water.xyz."
  study: ['report(measure(structure("water.xyz"), measures=("distances", "angles")))', 'report(structure("water.xyz"))']
- say: "Mayer bond orders between the atoms of acetylene"
  study: 'report(bond_orders(molecule("acetylene"), by="atom"))'
- say: "Total energy of hydroxide immersed in implicit ethanol, thanks."
  study: ['method(solvent="ethanol"); report(energy(molecule("hydroxide")))', 'method(solvent="ethanol"); report(energy(molecule("OH", charge=-1)))']
- say: "CCSD(T) benchmark for the CO dipole, to see how far off my GGA is"
- say: "Raman activities of pyridine for our SERS paper, please."
- say: "13C nmr shifts of ethanol"
- say: "Relax a neutral water molecule in its doublet state."
- say: "Where is benzene's first optical excitation? TDDFT is fine."
- say: "Could you get me the vibrational frequencies of the gas-phase molecule?"
- say: "Optimise methanol at PBE/def2-TZVP."
- say: "What pKa should I expect for formic acid in aqueous solution?"
